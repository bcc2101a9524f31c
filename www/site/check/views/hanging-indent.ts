// Tells the stylesheet how deep each line is, so that a wrapped line can hang as in the listings.

import { getIndentUnit } from "@codemirror/language";
import { countColumn, type Extension } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

const INDENT = Decoration.mark({ class: "indent" });

export const hangingIndent: Extension = EditorView.decorations.compute(["doc"], (state) => {
  const lines = Array.from({ length: state.doc.lines }, (_, index) => state.doc.line(index + 1));
  const decorations = lines.flatMap(({ from, text }) => {
    const indent = countColumn(text, state.tabSize, text.search(/\S|$/));
    const style = `--block-indent: ${indent + getIndentUnit(state)}`;
    const spaces = text.search(/[^ ]|$/);
    const line = Decoration.line({ attributes: { style } }).range(from);
    return spaces > 0 ? [line, INDENT.range(from, from + spaces)] : line;
  });
  return Decoration.set(decorations, true);
});
