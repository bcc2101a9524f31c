// Shows a step in the editor: its line, the lines that did not run, and the prints.

import { type Extension, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Marks } from "../state/cursor.js";

/** The most characters of a print that are shown beside its line. */
const NOTE_LENGTH = 40;

const setMarks = StateEffect.define<Marks | undefined>();

export const editorMarks: Extension = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(decorations, { effects, docChanged, newDoc }) {
    const effect = effects.find((each) => each.is(setMarks));
    if (effect?.value) return decorationsOf(effect.value, newDoc);
    return effect || docChanged ? Decoration.none : decorations;
  },
  provide: (field) => EditorView.decorations.from(field),
});

function decorationsOf({ line, faded, prints }: Marks, doc: Text): DecorationSet {
  type Mark = [line: number | undefined, attributes: Record<string, string>];
  const latestPrints = new Map(prints.map(({ line, text }) => [line, text.trim()]));
  const marks: Mark[] = [
    [line, { class: "current-line" }],
    ...faded.map((line): Mark => [line, { class: "faded-line" }]),
    ...[...latestPrints].map(([line, text]): Mark => [line, { "data-printed": shortened(text) }]),
  ];
  const ranges = marks.flatMap(([line, attributes]) =>
    line && line <= doc.lines ? Decoration.line({ attributes }).range(doc.line(line).from) : [],
  );
  return Decoration.set(ranges, true);
}

function shortened(text: string): string {
  return text.length > NOTE_LENGTH ? `${text.slice(0, NOTE_LENGTH)}…` : text;
}

export function showMarks(view: EditorView, marks: Marks | undefined): void {
  view.dispatch({ effects: setMarks.of(marks) });
  const { doc } = view.state;
  if (!marks?.line || marks.line > doc.lines) return;
  // CodeMirror's own scrolling would move the page too, away from the buttons that step.
  const { top, height } = view.lineBlockAt(doc.line(marks.line).from);
  const { scrollTop, clientHeight } = view.scrollDOM;
  if (top < scrollTop || top + 2 * height > scrollTop + clientHeight)
    view.scrollDOM.scrollTop = top - clientHeight / 2;
}
