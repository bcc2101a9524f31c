// How a missing tool is got: from what is installed, from our cache, or by installing it.

import { existsSync, mkdirSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { Failure, IS_WINDOWS, putFirstOnPath, say, succeeds, which } from "./shell.mjs";

function userCache() {
  if (process.env.XDG_CACHE_HOME) return process.env.XDG_CACHE_HOME;
  if (IS_WINDOWS) return process.env.LOCALAPPDATA ?? homedir();
  return join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache");
}

/** Outside the checkout, so that a second clone and an install from a git URL reuse it. */
export const CACHE = join(userCache(), "tictactoe-viz");

/** @typedef {(folder: string) => boolean} Installer Tries to install a tool, in `folder` if it can choose. */

/**
 * Leaves a tool on the PATH, or fails with the command that would install it.
 * @param {{ name: string, isReady: () => unknown, installers: Installer[], remedy: string }} tool
 */
export function ensure({ name, isReady, installers, remedy }) {
  if (isReady()) return;
  const folder = join(CACHE, name);
  for (const programs of ["bin", "Library/bin", "node_modules/.bin"])
    putFirstOnPath(join(folder, programs));
  if (isReady()) return;
  say(`Installing ${name}`);
  mkdirSync(CACHE, { recursive: true });
  for (const install of installers) {
    // An interrupted install would otherwise block every later one.
    if (existsSync(folder)) rmSync(folder, { recursive: true });
    if (install(folder) && isReady()) return;
  }
  throw new Failure(
    `${name} is missing, and could not be installed. Run this, then try again:\n\n  ${remedy}\n`,
  );
}

/** @param {string} program @param {string[]} args @returns {boolean} */
export function tryInstall(program, args) {
  return (
    which(program) !== undefined &&
    succeeds(program, args, { stdio: ["inherit", 2, 2], cwd: CACHE })
  );
}

/** @param {string[]} packages @returns {Installer} */
export const conda =
  (...packages) =>
  (folder) =>
    tryInstall("micromamba", [
      "create",
      "--yes",
      "--quiet",
      "--prefix",
      folder,
      "--channel",
      "conda-forge",
      ...packages,
    ]);

/** @param {string} crate @returns {Installer} */
export const cargo = (crate) => (folder) => {
  say(`Compiling ${crate}, which takes a few minutes, once`);
  return tryInstall("cargo", ["install", crate, "--root", folder]);
};

/** @param {string} name @returns {Installer} */
export const npm = (name) => (folder) => tryInstall("npm", ["install", "--prefix", folder, name]);

/** As root, or through sudo, which may ask for a password only at a terminal. @param {string[]} packages @returns {Installer} */
export const apt =
  (...packages) =>
  () => {
    const sudo = process.stdin.isTTY ? [] : ["--non-interactive"];
    /** @param {string[]} args */
    const aptGet = (...args) =>
      process.getuid?.() === 0
        ? tryInstall("apt-get", args)
        : tryInstall("sudo", [...sudo, "apt-get", ...args]);
    return (
      which("apt-get") !== undefined &&
      aptGet("update", "-qq") &&
      aptGet("install", "-qq", "--yes", ...packages)
    );
  };
