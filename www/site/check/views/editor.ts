// The page's one editor. It shows the state's code, and reports only the learner's own edits.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, type ViewUpdate } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Checker } from "../state/checker.js";
import type { Marks } from "../state/cursor.js";
import type { Workspace } from "../state/workspace.js";
import { editorMarks, showMarks } from "./editor-marks.js";
import { hangingIndent } from "./hanging-indent.js";
import { downloadTestFile } from "./test-file.js";
import * as text from "./wording/page.js";

/** How long after Esc a Tab leaves the editor. CodeMirror's own Esc allows the same. */
const TAB_FOCUS_MS = 2000;

const view = new EditorView();
let opened: Workspace | undefined;

export function drawEditor(parent: Element, checker: Checker, marks: Marks | undefined): void {
  const { work } = checker;
  if (!opened) parent.append(view.dom);
  if (work !== opened)
    view.setState(EditorState.create({ doc: work.code, extensions: extensions(checker) }));
  opened = work;
  const { doc, selection } = view.state;
  if (doc.toString() !== work.code) {
    const anchor = Math.min(selection.main.head, work.code.length);
    view.dispatch({
      changes: { from: 0, to: doc.length, insert: work.code },
      selection: { anchor },
    });
  }
  showMarks(view, marks);
}

export function selectLine(number: number): void {
  const { doc } = view.state;
  const { from, to } = doc.line(Math.min(number, doc.lines));
  view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
  view.focus();
}

function extensions(checker: Checker): Extension {
  const { support } = checker.work;
  const submit = (): boolean => {
    if (checker.runner) checker.check();
    else downloadTestFile(checker);
    return true;
  };
  const onUpdate = ({ docChanged, state, startState, transactions }: ViewUpdate): void => {
    const code = docChanged ? state.doc.toString() : checker.work.code;
    if (code === checker.work.code) return;
    const isPastedOver =
      transactions.some((each) => each.isUserEvent("input.paste")) &&
      startState.selection.ranges.some(({ empty }) => !empty);
    checker.change((work) => {
      if (isPastedOver) work.replace(code);
      else work.edit(code);
      if (!savesData()) checker.runner?.warmUp();
    });
  };
  return [
    support.editor(),
    // The starter's own indentation is the language's usual one.
    indentUnit.of(/^ +/m.exec(support.starter)?.[0] ?? "  "),
    lineNumbers(),
    EditorView.lineWrapping,
    hangingIndent,
    history(),
    editorMarks,
    indentOnInput(),
    syntaxHighlighting(classHighlighter),
    keymap.of([
      { key: "Mod-Enter", run: submit },
      { key: "Ctrl-Enter", run: submit },
      { key: "Escape", run: releaseTab },
      indentWithTab,
      ...defaultKeymap,
      ...historyKeymap,
    ]),
    EditorView.contentAttributes.of({
      "aria-label": text.editor,
      "aria-describedby": "editor-help",
      tabindex: "0",
    }),
    EditorView.updateListener.of(onUpdate),
  ];
}

function savesData(): boolean {
  return (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true;
}

/** Lets Tab leave. CodeMirror does so only if Esc did nothing else, such as clear a selection. */
function releaseTab(): boolean {
  view.setTabFocusMode(TAB_FOCUS_MS);
  return false;
}
