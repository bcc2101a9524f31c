// Shows the author's captions and notes in the figure. Other children are only for readers
// without scripts, and stay hidden.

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
