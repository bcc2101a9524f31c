// Which of the author's children are on show. All the others are the fallback.

/** Each slot names the children that it takes, as a selector. */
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

/** Children can come after the element does, as when a page is still being parsed. */
export function watchChildren(host: Element, changed: () => void): void {
  new MutationObserver(changed).observe(host, {
    childList: true,
    subtree: true,
    attributeFilter: ["data-ply"],
  });
}
