// The other ways to get the code. Those through git see only what is committed.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { serve } from "../../scripts/serve.mjs";
import { expect, play, status, test } from "../browser/helpers.js";
import { exec, outside, ROOT } from "../support.js";

const REPOSITORY = pathToFileURL(ROOT).href.replace(/\/$/, "");
/** Our crate is compiled afresh, but other people's crates need not be. */
const WARM = { env: { ...process.env, CARGO_TARGET_DIR: join(ROOT, "target") } };

test("installed from a git URL, it plays in Node and in a browser @installs", async ({ page }) => {
  const project = outside({
    "package.json": '{ "private": true, "type": "module" }',
    "play.js": 'import { Game } from "tictactoe-viz"; console.log(new Game(1).make_move(0, 0));',
    "index.html":
      '<script src="node_modules/tictactoe-viz/dist/tictactoe-viz.js" defer></script><tic-tac-toe n="2"></tic-tac-toe>',
  });
  exec(project, ["npm", "install", "--allow-git=root", `git+${REPOSITORY}`], WARM);
  expect(exec(project, ["node", "play.js"])).toContain("1");
  const { address, close } = await serve(project);
  await page.goto(address);
  await play(page, "0,0 0,1 1,1");
  await expect(status(page)).toContainText("(X) wins");
  close();
});

test("the crate works as a native git dependency @installs", () => {
  const project = outside({
    "Cargo.toml": `[package]\nname = "user"\nedition = "2021"\n[dependencies]\ntictactoe-viz = { git = "${REPOSITORY}" }`,
    "src/main.rs":
      'fn main() { print!("{:?}", tictactoe_viz::Game::new(1).unwrap().make_move(0, 0)); }',
  });
  expect(exec(project, ["cargo", "run"])).toBe("Ok(Some(X))");
});

test("cargo package succeeds @installs", () => {
  exec(ROOT, ["cargo", "package", "--allow-dirty"]);
  expect(existsSync(join(ROOT, "target/package/tictactoe-viz-0.2.0.crate"))).toBe(true);
});
