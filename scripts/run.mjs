// The entry point of every npm script. It needs nothing but Node, and installs the rest.

import { existsSync, readFileSync } from "node:fs";
import { Failure, ROOT, run, say } from "./shell.mjs";

/** @type {Record<string, () => Promise<unknown>>} Imported late, once their packages are there. */
const COMMANDS = {
  build: async () => (await import("./build.mjs")).build(),
  async start() {
    await (await import("./build.mjs")).build();
    const { address } = await (await import("./serve.mjs")).serve(
      "dist",
      Number(process.env.PORT ?? 8348),
    );
    say(`Open ${address} (Ctrl+C stops the server)`);
  },
  lint: async () => (await import("./checks.mjs")).lint(),
  test: async () => (await import("./checks.mjs")).test(),
  hosts: async () => (await import("./checks.mjs")).testHosts(process.argv.slice(3)),
  bench: async () => (await import("./checks.mjs")).bench(process.argv.slice(3)),
};

/** @param {string} path @returns {{ version?: string, packages: Record<string, { version: string }>, devDependencies: object }} */
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

function installPackages() {
  // npm leaves the lock file out of some installs, and has then installed everything itself.
  const locked = existsSync("package-lock.json")
    ? readJson("package-lock.json").packages
    : undefined;
  const isCurrent = Object.keys(readJson("package.json").devDependencies).every((name) => {
    const path = `node_modules/${name}`;
    return (
      existsSync(path) &&
      (!locked || readJson(`${path}/package.json`).version === locked[path]?.version)
    );
  });
  if (isCurrent) return;
  say("Installing the npm packages");
  run("npm", ["ci", "--include=dev", "--ignore-scripts"]);
}

try {
  process.chdir(ROOT);
  const command = COMMANDS[process.argv[2] ?? ""];
  if (!command) throw new Failure(`Give one of: ${Object.keys(COMMANDS).join(", ")}`);
  installPackages();
  await command();
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(`\n${error.message}`);
  process.exit(1);
}
