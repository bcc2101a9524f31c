// Runs a test file with the commands that the page gives.

import assert from "node:assert/strict";
import { hasClangWithLibcxx } from "../../scripts/toolchain.mjs";
import { IS_WINDOWS, importSource, inShell, needs, scratch } from "../support.js";

const {
  start,
  SUPPORT,
  findClasses,
  assumedClass,
  defaultClass,
  buildTestFile,
  howToRun,
  readOutput,
} = await importSource(
  "engine/wasm",
  ...["languages/index", "languages/classes", "state/tasks", "run/test-file", "run/output"].map(
    (file) => `site/check/${file}`,
  ),
);
start();

export const needsCompiler = (language) =>
  needs(SUPPORT[language].testFile.commands("", IS_WINDOWS)[0].split(" ")[0]);
export const lineWith = (code, text) => code.split(text)[0].split("\n").length;

export const CPP_COMPILERS = {
  "g++": needs("g++"),
  "clang++ -stdlib=libc++": {
    skip:
      (!process.env.CI || IS_WINDOWS) &&
      !hasClangWithLibcxx() &&
      "Clang with libc++ is not installed",
  },
};

/** Runs a file, and reads all that it printed as the page does. `edit` changes each command. */
export function read(
  language,
  code,
  { task = "winner", cppCompiler = "g++", edit = (command) => command } = {},
) {
  const support = SUPPORT[language];
  const submission = {
    task,
    code,
    chosen: defaultClass(task, findClasses(support, code)) ?? assumedClass(support),
  };
  const file = buildTestFile(support, submission, IS_WINDOWS);
  const { name, commands } = howToRun(support.testFile, submission, IS_WINDOWS);
  for (const command of commands) assert.ok(file.includes(command));
  const { stdout, stderr, status } = inShell(
    scratch({ [name]: file }),
    commands.map((command) => edit(command.replace("g++", cppCompiler))),
    { ...process.env, CLASSPATH: "elsewhere" },
  );
  const output = stderr + stdout;
  return { output, status, ...readOutput(support, submission, output) };
}
