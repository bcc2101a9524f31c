// The package as a user gets it: packed, and installed outside the checkout.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { gzippedSize } from "../../scripts/bundle.mjs";
import { codeBlocks, exec, projectWithPackage, ROOT } from "../support.js";

const project = projectWithPackage({
  "consumer.ts": `
    import { check, type EngineError, Game, judge, parse, type Winner } from "tictactoe-viz";
    import "tictactoe-viz/define";
    import type { TicTacToeElement } from "tictactoe-viz/element";

    const winner: Winner = new Game(3).make_move(0, 0);
    check(() => ({ move: () => 0 })).failure?.transcript.exchanges[0]?.reply;
    judge(new Game(3).board());
    const read = parse("XO/..");
    if (read.kind === "board") judge(read.rows, { first: 2 }).reasons[0]?.message.length;
    const element: TicTacToeElement = document.createElement("tic-tac-toe");
    element.addEventListener("move", (event) => event.detail.row + winner);
    element.addEventListener("click", (event) => event.clientX);
    export const isTaken = (error: EngineError) => error.code === "occupied";
    // @ts-expect-error
    new Game(3).make_move(0, 0, 3);
    // @ts-expect-error
    new Game(3).trace("guess");
    // @ts-expect-error
    element.language = "cobol";
    // @ts-expect-error
    element.addEventListener("gameover", (event) => event.detail.row);`,
});
const installed = join(project, "node_modules/tictactoe-viz");
const tarball = join(
  project,
  readdirSync(project).find((file) => file.endsWith(".tgz")),
);
const shipped = (ending) =>
  readdirSync(installed, { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => [file, readFileSync(join(installed, file), "utf8")]);
const node = (code) => exec(project, ["node", "--input-type=module", "--eval", code]);
const npx = (cwd, program, ...args) =>
  exec(cwd, [join(ROOT, "node_modules/.bin", program), ...args]);

test("every entry imports where there is no DOM, and the engine plays", () => {
  const printed = node(`
    import "tictactoe-viz/define";
    import { TicTacToeElement } from "tictactoe-viz/element";
    import { Game } from "tictactoe-viz";
    const game = new Game(2);
    console.log(typeof TicTacToeElement, game.make_move(0, 0), game.make_move(0, 1), game.make_move(1, 1));`);
  assert.equal(printed, "function 0 0 1\n");
});

test("a freed game is refused, however often, and the engine lives on", () => {
  const printed = node(`
    import { Game } from "tictactoe-viz";
    const game = new Game(3);
    game.free();
    game.free();
    const codes = new Set();
    const methods = Object.getOwnPropertyNames(Game.prototype).filter((name) => !/^(constructor|free)$/.test(name));
    for (let i = 0; i < 5000; i++) {
      try { codes.add(game[methods[i % methods.length]](0, 0)); } catch ({ code }) { codes.add(code); }
    }
    console.log([...codes].join(), new Game(1).make_move(0, 0));`);
  assert.equal(printed, "freed 1\n");
});

test("1,000 rows that are far too long are refused before any is copied", () => {
  const printed = node(`
    let memory;
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...args) { super(...args); memory = this.exports.memory; }
    };
    const { judge } = await import("tictactoe-viz");
    const before = memory.buffer.byteLength;
    try { judge(Array(1000).fill("X".repeat(500000))); } catch ({ code }) { console.log(code); }
    console.log(memory.buffer.byteLength - before < 500000);`);
  assert.equal(printed, "bad-argument\ntrue\n");
});

test("the engine that is shipped is the engine that was compiled, byte for byte", () => {
  const printed = node(`
    const { Module } = WebAssembly;
    WebAssembly.Module = function (bytes) { console.log(Buffer.from(bytes).toString("hex")); return new Module(bytes); };
    await import("tictactoe-viz");`);
  assert.ok(
    printed.trim() ===
      readFileSync(join(ROOT, "www/engine/generated/light/tictactoe_viz_bg.wasm"), "hex"),
  );
});

test("the declarations are accurate, and have no any", () => {
  for (const module of ["nodenext", "preserve"]) {
    npx(
      project,
      "tsc",
      "--noEmit",
      "--strict",
      "--lib",
      "es2020,dom",
      "--module",
      module,
      "consumer.ts",
    );
  }
  assert.ok(shipped(".d.ts").length > 3);
  assert.doesNotMatch(shipped(".d.ts").join(), /class Check|read_paste|interface State\b/);
  for (const [file, code] of shipped(".d.ts"))
    assert.doesNotMatch(code.replaceAll(/\/\*[\s\S]*?\*\//g, ""), /\bany\b/, file);
});

test("no script needs import.meta or top-level await, and each is plain ASCII", () => {
  for (const [file, code] of shipped(".js")) {
    assert.doesNotMatch(code, /import\.meta|[^\s -~]/, file);
    // esbuild refuses top-level await for this target.
    npx(installed, "esbuild", file, "--target=es2021");
  }
});

test("publint and Are the Types Wrong find nothing", () => {
  npx(ROOT, "publint", "run", tarball, "--strict");
  npx(ROOT, "attw", tarball);
});

// The size is no target. This catches an accident, such as bundling the editor into the script.
for (const [script, most] of [
  ["tictactoe-viz.js", 160],
  ["tictactoe-viz.light.js", 92],
])
  test(`${script} is at most ${most} KB gzipped`, () => {
    const size = gzippedSize(readFileSync(join(installed, "dist", script)));
    assert.ok(size <= 1000 * most, `${size} bytes`);
  });

test("a bundle has only the engines that it imports, and still runs", () => {
  const bundled = (contents) => {
    const { warnings, outputFiles } = buildSync({
      stdin: { contents, resolveDir: project },
      bundle: true,
      minify: true,
      format: "esm",
      write: false,
    });
    assert.deepEqual(warnings, []);
    return outputFiles[0].text;
  };
  const game = bundled(
    'import { Game } from "tictactoe-viz"; console.log(new Game(1).make_move(0, 0));',
  );
  const reader = bundled('import { parse } from "tictactoe-viz"; console.log(parse("XO/..").n);');
  const element = bundled(
    'import "tictactoe-viz/define"; import "tictactoe-viz/translations/zh-CN";',
  );
  assert.ok(gzippedSize(game) < 50_000, `${gzippedSize(game)} bytes`);
  for (const code of [reader, element]) assert.doesNotMatch(code, /next_scripts/);
  assert.match(element, /\.define\("tic-tac-toe".*registerTranslation\("zh-CN"/s);
  const run = (input) => exec(project, ["node", "--input-type=module"], { input });
  assert.deepEqual([game, reader].map(run), ["1\n", "2\n"]);
});

test("the manual's JavaScript gives the results that it shows", () => {
  const examples = ["README.md", "docs/api.md"]
    .flatMap(codeBlocks)
    .filter(({ language }) => language === "js")
    // The page on wasm-pack's output is tried in a browser.
    .filter(({ code }) => !code.includes("pkg/"));
  assert.ok(examples.length > 0);
  for (const { code } of examples) {
    const checked = code.replaceAll(/^( *)(.+); \/\/ → (.+)$/gm, "$1assert.deepEqual($2, $3);");
    assert.notEqual(checked, code);
    node(`import assert from "node:assert/strict";\n${checked}`);
  }
});
