// The author's captions, notes and listing. Other children are only for readers without scripts,
// and stay hidden.

/**
 * Gives each `<slot data-takes="SELECTOR">` the children of the element that match its selector.
 */
export function fillSlots(root: ShadowRoot): void {
  for (const slot of root.querySelectorAll("slot")) {
    const children = [...root.host.children].filter((child) =>
      child.matches(slot.dataset.takes as string),
    );
    // Assigning the same children again would cost a layout for every move.
    const assigned = slot.assignedNodes();
    if (
      children.length !== assigned.length ||
      children.some((child, index) => child !== assigned[index])
    )
      slot.assign(...children);
  }
}

/** Calls `changed` when the children change, as they do while the page is still being parsed. */
export function watchChildren(host: Element, changed: () => void): void {
  new MutationObserver(changed).observe(host, {
    childList: true,
    subtree: true,
    characterData: true,
    attributeFilter: ["data-ply", "data-line", "data-listing"],
  });
}

/**
 * Markdown wraps the element in a `<p>`. The HTML parser ends both at the first `<p>`, `<pre>` or
 * `<div>` inside, which leaves the children after the paragraph, among empty ones. This takes them back.
 */
export function reclaimChildren(host: Element): void {
  const paragraph = host.closest("p");
  if (paragraph?.lastChild !== host) return;
  while (paragraph.nextElementSibling?.matches("[data-ply], [data-listing], [slot], p:empty"))
    host.append(paragraph.nextElementSibling);
}

/** The text of the author's listing. A site's code block may also have a title and line numbers. */
export function listingText(host: Element): string | undefined {
  const child = host.querySelector(":scope > [data-listing]");
  return child ? linesIn([...child.querySelectorAll("pre")].at(-1) ?? child) : undefined;
}

/** Like `innerText`, which finds no line breaks in a child that is hidden. */
function linesIn(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.nodeValue ?? "";
  // As a carriage return, a `<br>` makes one line break with a newline that follows it.
  if (node.nodeName === "BR") return "\r";
  // These two classes are the line numbers of Pygments and of Chroma.
  if ((node as Element).matches?.("button, .linenos, .ln")) return "";
  const text = [...node.childNodes].map(linesIn).join("");
  return node.nodeName === "DIV" && !/[\r\n]$/.test(text) ? `${text}\r` : text;
}
