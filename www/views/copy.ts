import { code } from "../text.js";
import { button, setText } from "./dom.js";

/** A button that copies text, and says whether it did until the reader moves on. */
export function copyButton(label: string, source: () => string): HTMLButtonElement {
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(source());
      setText(node, code.copied);
    } catch {
      // Plain HTTP and some frames have no clipboard API, but still have its predecessor.
      const supply = (event: ClipboardEvent): void => {
        event.preventDefault();
        event.clipboardData?.setData("text/plain", source());
      };
      document.addEventListener("copy", supply);
      setText(node, document.execCommand("copy") ? code.copied : code.copyFailed);
      document.removeEventListener("copy", supply);
    }
  };
  const node = button(label, copy, { "aria-live": "polite" });
  node.onblur = node.onpointerleave = () => setText(node, label);
  return node;
}
