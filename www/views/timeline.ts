import { type Example, SPEEDS } from "../choices.js";
import { showExample } from "../loading.js";
import type { Session } from "../session.js";
import * as text from "../text.js";
import {
  button,
  enable,
  h,
  option,
  prose,
  range,
  reveal,
  select,
  set,
  setText,
  setValue,
  slider,
  svg,
  type View,
  watcher,
} from "./dom.js";

/** The list shows one page of calls, so a long game costs no more than a short one. */
const PAGE = 20;
const ICONS = {
  first: "M2 3h2v10H2zM14 3v10L9 8v5L4 8l5-5v5z",
  previous: "M11 3h2v10h-2zM10 3v10L3 8z",
  play: "M4 2v12l10-6z",
  pause: "M4 3h3v10H4zM9 3h3v10H9z",
  next: "M3 3h2v10H3zM6 3v10l7-5z",
  last: "M12 3h2v10h-2zM2 3v10l5-5v5l5-5-5-5v5z",
};

export function timelineView(session: Session): View {
  const words = text.timeline;
  const label = (node: HTMLElement, name: keyof typeof ICONS, key: string): HTMLElement => {
    set(node.querySelector("path") as Element, { d: ICONS[name] });
    return set(node, {
      "aria-label": words[name],
      title: `${words[name]} (${key})`,
      "aria-keyshortcuts": key,
    });
  };
  const control = (name: keyof typeof ICONS, key: string, press: () => void): HTMLElement =>
    label(button(svg("svg", { viewBox: "0 0 16 16" }, svg("path", {})), press, "icon"), name, key);

  const backward = [
    control("first", "F", () => session.seek(0)),
    control("previous", "J", () => session.seek(session.ply - 1)),
  ];
  const play = control("play", "K", () => (session.isPlaying ? session.pause() : session.play()));
  const forward = [
    control("next", "L", () => session.nextMove()),
    control("last", "E", () => session.seek(Infinity)),
  ];
  const speed = select(words.speed, {}, (value) => session.set({ speed: Number(value) }));
  speed.append(...SPEEDS.map((value) => option(value, `${value}×`)));
  const position = slider(words.slider, (ply) => session.seek(ply));
  const place = h("span", "place");
  const calls = callsView(session);
  const examples = Object.entries(text.examples).map(([name, title]) =>
    button(title, () => showExample(session, name as Example), "quiet"),
  );
  const exampleBar = h("div", "bar small", words.examples, ...examples);

  return {
    node: h(
      "div",
      "panel timeline",
      h("div", "bar", ...backward, play, ...forward, speed, h("div", "bar grow", position, place)),
      calls.node,
      exampleBar,
      set(prose(words.keys), "hint keys"),
    ),
    draw() {
      const { ply, walk } = session;
      const total = session.calls.length;
      for (const node of backward) enable(node, ply > 0);
      for (const node of forward) enable(node, ply < total || walk);
      enable(label(play, session.isPlaying ? "pause" : "play", "K"), total);
      setValue(speed, session.speed);
      setValue(set(position, { max: total, "aria-valuetext": words.place(ply, total) }), ply);
      setText(place, words.place(ply, total));
      set(exampleBar, { hidden: session.readonly });
      calls.draw();
    },
  };
}

function callsView(session: Session): View {
  let start = 0;
  const items = range(PAGE).map((offset) =>
    button("", () => session.seek(start + offset + 1), { tabindex: -1 }),
  );
  const empty = h("span", "hint", text.timeline.noCalls);
  const node = h(
    "div",
    { class: "calls", role: "toolbar", "aria-label": text.timeline.calls },
    empty,
    ...items,
  );
  const hasNewCursor = watcher();

  return {
    node,
    draw() {
      const { calls, ply, walk } = session;
      if (!hasNewCursor(calls.at(-1), ply, !walk)) return;
      const hadFocus = node.matches(":focus-within");
      const current = Math.max(0, ply - 1);
      // Pages overlap, so that a click on the first or last call turns the page.
      if (current <= start || current >= start + PAGE - 1) start = Math.max(0, current - PAGE / 2);
      set(empty, { hidden: calls.length > 0 });
      items.forEach((item, offset) => {
        const index = start + offset;
        const call = calls[index];
        setText(item, call ? text.returned(call) : "");
        set(item, {
          hidden: !call,
          "aria-current": index === ply - 1 && "step",
          class: index >= ply && "ahead",
          tabindex: index === current ? 0 : -1,
        });
      });
      if (hadFocus) items[current - start]?.focus({ preventScroll: true });
      reveal(node, items[current - start], 0.2);
    },
  };
}
