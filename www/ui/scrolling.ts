// Keeps a node in view inside its scroller, which a template cannot express.

import { noChange } from "lit-html";
import { Directive, directive, type ElementPart } from "lit-html/directive.js";

/**
 * Scrolls the nearest `.scroller` to show `node`. Unlike `scrollIntoView`, it never moves the page.
 */
export function scrollToShow(node: Element): void {
  const scroller = node.closest(".scroller");
  if (!scroller) return;
  const [outer, inner] = [scroller.getBoundingClientRect(), node.getBoundingClientRect()];
  const style = getComputedStyle(scroller);
  const padding = (side: string): number =>
    Number.parseFloat(style.getPropertyValue(`scroll-padding-${side}`)) || 0;
  // A node that is larger than the scroller, such as a long line of code, moves by `fallback`.
  const shift = (start: number, length: number, room: number, fallback = 0): number =>
    length > room ? fallback : Math.min(start, Math.max(0, start + length - room));
  scroller.scrollBy(
    shift(
      inner.left - outer.left - padding("left"),
      inner.width,
      scroller.clientWidth - padding("left") - padding("right"),
    ),
    shift(
      inner.top - outer.top - padding("top"),
      inner.height,
      scroller.clientHeight - padding("top") - padding("bottom"),
      // A text that is taller than the scroller is shown from its start.
      node.textContent ? inner.top - outer.top - padding("top") : 0,
    ),
  );
}

type Scroll = (element: Element) => void;

class KeepInView extends Directive {
  #reason: unknown;
  #show: (() => void) | undefined;
  #observer: ResizeObserver | undefined;

  render(_reason: unknown, _scroll?: Scroll, _isInView?: boolean): typeof noChange {
    return noChange;
  }

  override update(
    { element }: ElementPart,
    [reason, scroll = scrollToShow, isInView]: [unknown, Scroll?, boolean?],
  ): typeof noChange {
    this.#show = () => scroll(element);
    const isSettled = reason === this.#reason || (isInView && reason && this.#reason);
    this.#reason = reason;
    if (isSettled) return noChange;
    this.#observer?.disconnect();
    // A new element has no scroller around it until the draw is over.
    if (reason) queueMicrotask(() => this.#watch(element.closest(".scroller")));
    return noChange;
  }

  /** An observer also reports once at its start, just after a layout, so none has to be forced. */
  #watch(scroller: Element | null): void {
    if (!scroller || !this.#reason) return;
    this.#observer ??= new ResizeObserver(() => this.#show?.());
    this.#observer.observe(scroller);
  }
}

/**
 * While `reason` is truthy, `<p ${keepInView(reason)}>` scrolls to the element whenever `reason`
 * changes, and whenever its scroller is resized or comes out of hiding. A caller that knows that
 * a new reason needs no scrolling says so with `isInView`, which saves measuring.
 */
export const keepInView = directive(KeepInView);
