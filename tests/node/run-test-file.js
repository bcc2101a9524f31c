// Runs a test file with the commands that the page gives.

import assert from "node:assert/strict";
import { IS_WINDOWS, importSource, inShell, needs, scratch } from "../support.js";

const { start, SUPPORT, findClasses, defaultClass, buildTestFile, readOutput } = await importSource(
  "engine/wasm",
  ...["languages/index", "languages/classes", "state/tasks", "run/test-file", "run/output"].map(
    (file) => `site/check/${file}`,
  ),
);
start();

export const needsCompiler = (language) =>
  needs(SUPPORT[language].testFile.commands(IS_WINDOWS)[0].split(" ")[0]);
export const lineWith = (code, text) => code.split(text)[0].split("\n").length;

/** Runs a file, and reads all that it printed as the page does. */
export function read(language, code, { task = "winner", cppCompiler = "g++" } = {}) {
  const support = SUPPORT[language];
  const submission = { task, code, chosen: defaultClass(task, findClasses(support, code)) };
  const [file, commands] = [
    buildTestFile(support, submission),
    support.testFile.commands(IS_WINDOWS),
  ];
  for (const command of commands) assert.ok(file.includes(command));
  const { stdout, stderr, status } = inShell(
    scratch({ [support.testFile.name]: file }),
    commands.map((command) => command.replace("g++", cppCompiler)),
    { ...process.env, CLASSPATH: "elsewhere" },
  );
  const output = stderr + stdout;
  return { output, status, ...readOutput(support, submission, output) };
}
