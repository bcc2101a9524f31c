// Text reaches the DOM only as text nodes and attribute values, never as HTML.

/** A node, and how to bring it up to date. A draw writes only what differs. */
export interface View {
  node: HTMLElement;
  draw(): void;
}

type Value = string | number | boolean | undefined;
type Attributes = Record<string, Value>;
export type Child = Node | string | false | undefined;

/** Makes an element. A string in place of the attributes is its class. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes | string = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(set(document.createElement(tag), attributes), ...children);
}

export function svg(tag: string, attributes: Attributes, ...children: Child[]): SVGElement {
  return fill(
    set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes),
    ...children,
  );
}

export function fill<T extends Element>(node: T, ...children: Child[]): T {
  node.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
  return node;
}

/** Sets attributes. `false` and `undefined` remove one. */
export function set<T extends Element>(node: T, attributes: Attributes | string): T {
  for (const [name, value] of Object.entries(
    typeof attributes === "string" ? { class: attributes || undefined } : attributes,
  )) {
    if (value === false || value === undefined) node.removeAttribute(name);
    else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
  }
  return node;
}

export function setText(node: Element, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

export function setValue(control: { value: string }, value: string | number): void {
  if (control.value !== String(value)) control.value = String(value);
}

/** A paragraph of our own wording, in which *stars* mark what is bold. */
export function prose(wording: string): HTMLElement {
  return h(
    "p",
    "",
    ...wording.split("*").map((part, index) => (index % 2 ? h("b", "", part) : part)),
  );
}

/** A button that is `aria-disabled` keeps the focus, where a `disabled` one would drop it. */
export function button(
  label: Child,
  press: () => void,
  attributes: Attributes | string = "",
): HTMLButtonElement {
  const node = h("button", attributes, label);
  node.onclick = () => {
    if (!node.hasAttribute("aria-disabled")) press();
  };
  return node;
}

export function enable(node: Element, isEnabled: unknown): void {
  set(node, { "aria-disabled": !isEnabled });
}

export function option(value: string | number, label = String(value)): HTMLOptionElement {
  return h("option", { value }, label);
}

export function select<T extends string>(
  name: string,
  labels: Record<T, string>,
  choose: (value: T) => void,
): HTMLSelectElement {
  const options = Object.entries<string>(labels).map(([value, label]) => option(value, label));
  const node = h("select", { "aria-label": name }, ...options);
  node.onchange = () => choose(node.value as T);
  return node;
}

export function slider(name: string, slide: (value: number) => void): HTMLInputElement {
  const node = h("input", { type: "range", "aria-label": name });
  node.oninput = () => slide(node.valueAsNumber);
  return node;
}

export function heading(title: string): HTMLElement {
  return h("h3", "", title);
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** Wraps nodes in tens, so that a change to one lays out ten and not a hundred. */
export function inGroups(nodes: Node[]): HTMLElement[] {
  return range(Math.ceil(nodes.length / 10)).map((index) => {
    const group = h("div", { role: "none" }, ...nodes.slice(10 * index, 10 * index + 10));
    group.style.setProperty("--count", String(group.childElementCount));
    return group;
  });
}

/** Returns a test of whether its arguments differ from those of its last call. */
export function watcher(): (...values: unknown[]) => boolean {
  let last: unknown[] | undefined;
  return (...values) => {
    const differs = !last || values.some((value, index) => value !== last?.[index]);
    last = values;
    return differs;
  };
}

/**
 * Follows the first `length` items of a list that changes only at its end, as moves do.
 * Each call gives the items that left and the items that came, and costs only that many.
 */
export function follower<T>(): (list: readonly T[], length: number) => [T[], T[]] {
  const shown: T[] = [];
  return (list, length) => {
    let kept = Math.min(shown.length, length);
    while (kept > 0 && shown[kept - 1] !== list[kept - 1]) kept--;
    const [left, came] = [shown.splice(kept), list.slice(kept, length)];
    for (const item of came) shown.push(item);
    return [left, came];
  };
}

/** Scrolls `frame`, and nothing around it, to show `node`. It waits for the frame's own layout. */
export function reveal(frame: Element, node: Element | undefined, margin = 0): void {
  requestAnimationFrame(() => {
    if (!node?.isConnected) return;
    const [outer, inner] = [frame.getBoundingClientRect(), node.getBoundingClientRect()];
    const room = margin * inner.height;
    const shift = (start: number, end: number, span: number): number =>
      Math.min(start - room, Math.max(0, end + room - span));
    const top = shift(inner.top - outer.top, inner.bottom - outer.top, frame.clientHeight);
    // A line of code is wider than its frame, and the reader chooses which end to see.
    const left =
      inner.width < outer.width / 2
        ? shift(inner.left - outer.left, inner.right - outer.left, frame.clientWidth)
        : 0;
    if (top || left) frame.scrollBy(left, top);
  });
}
