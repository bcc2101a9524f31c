// The entry point of every npm script. It needs nothing but Node, and installs the rest.

import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { isAtLeast, OLDEST_NODE } from "./versions.mjs";

/**
 * @param {string} path
 * @returns {{ version?: string, packages?: Record<string, { version: string }>, devDependencies?:
 * object }}
 */
const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {});

/** @param {string} name @returns {boolean} */
function isInstalled(name) {
  const { version } = readJson(`node_modules/${name}/package.json`);
  // An install from a git URL has no lock file, but npm has then installed every package itself.
  const locked = readJson("package-lock.json").packages?.[`node_modules/${name}`]?.version;
  return version !== undefined && version === (locked ?? version);
}

// npm 10 runs `prepare` even for `npm pack --ignore-scripts`, which would rebuild dist/ under a test.
const { npm_command, npm_config_ignore_scripts } = process.env;
if (npm_command === "pack" && npm_config_ignore_scripts === "true") process.exit(0);

if (!isAtLeast(process.versions.node, OLDEST_NODE)) {
  console.error(`This needs Node ${OLDEST_NODE} or later, and found ${process.versions.node}.`);
  process.exit(1);
}
if (!Object.keys(readJson("package.json").devDependencies ?? {}).every(isInstalled)) {
  console.error("▸ Installing the npm packages");
  execSync("npm ci --include=dev --ignore-scripts", { stdio: ["inherit", 2, 2] });
}

// commands.mjs is imported only here, because it needs the packages that were just installed.
const { runCommand } = await import("./commands.mjs");
await runCommand(process.argv.slice(2));
