// Finding and running programs.

import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const IS_WINDOWS = process.platform === "win32";

/** A failure whose message says all there is to say, so it is shown without a stack. */
export class Failure extends Error {}

/** On standard error, so that `npm pack --json` stays JSON. @param {string} message */
export function say(message) {
  console.error(`▸ ${message}`);
}

/** @param {string} folder */
export function putFirstOnPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}

/** The first of these programs that is on the PATH. @param {string[]} names @returns {string | undefined} */
export function which(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const endings = IS_WINDOWS ? [".exe", ".cmd"] : [""];
  const paths = names.flatMap((name) =>
    folders.flatMap((folder) => endings.map((ending) => join(folder, name + ending))),
  );
  return paths.find(isFile);
}

/** @param {string} path @returns {boolean} */
export function isFile(path) {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** @param {string} program @param {string[]} args @param {import("node:child_process").SpawnSyncOptions} options */
function spawn(program, args, options) {
  // Windows runs npm's shims only through a shell.
  return spawnSync(program, args, { shell: which(program)?.endsWith(".cmd") ?? false, ...options });
}

/** @param {string} program @param {string[]} args @param {import("node:child_process").SpawnSyncOptions} [options] @returns {boolean} */
export function succeeds(program, args, options = {}) {
  return spawn(program, args, { stdio: "inherit", ...options }).status === 0;
}

/** @param {string} program @param {string[]} args @param {import("node:child_process").SpawnSyncOptions} [options] */
export function run(program, args, options) {
  if (!succeeds(program, args, options))
    throw new Failure(`This command failed: ${program} ${args.join(" ")}`);
}

/** What a program prints, or nothing if it is missing or fails. @param {string} program @param {string[]} args @returns {string} */
export function output(program, args) {
  const { status, stdout } = spawn(program, args, { encoding: "utf8" });
  return status === 0 ? String(stdout).trim() : "";
}
