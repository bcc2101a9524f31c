import { html, type TemplateResult } from "lit-html";
import { COPY_NOTICES } from "./words.js";

const NOTICE_MS = 2000;

/** A button that copies text, and for a moment says whether it did. */
export function copyButton(
  label: string,
  source: () => string | Promise<string>,
  { copied, copyFailed } = COPY_NOTICES,
): TemplateResult {
  const onClick = async ({ currentTarget }: Event): Promise<void> => {
    const node = currentTarget as HTMLElement;
    node.textContent = (await copy(await source())) ? copied : copyFailed;
    setTimeout(() => {
      node.textContent = label;
    }, NOTICE_MS);
  };
  return html`<button aria-live="polite" @click=${onClick} .textContent=${label}></button>`;
}

/** Returns whether the browser took the text. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Pages on plain HTTP, and some frames, have no clipboard API but can still use `execCommand`.
    const supply = (event: ClipboardEvent): void => {
      event.preventDefault();
      event.clipboardData?.setData("text/plain", text);
    };
    document.addEventListener("copy", supply);
    const isCopied = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    return isCopied;
  }
}
