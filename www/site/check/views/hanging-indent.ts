// Starts the rest of a wrapped line deeper than any block under that line, as the listings do.

import { getIndentUnit } from "@codemirror/language";
import { countColumn, type Extension } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

export const hangingIndent: Extension = EditorView.decorations.compute(["doc"], (state) => {
  const lines = Array.from({ length: state.doc.lines }, (_, index) => {
    const { from, text } = state.doc.line(index + 1);
    const indent = countColumn(text, state.tabSize, text.length - text.trimStart().length);
    const style = `--hang: ${indent + getIndentUnit(state) + 2}ch`;
    return Decoration.line({ attributes: { style } }).range(from);
  });
  return Decoration.set(lines);
});
