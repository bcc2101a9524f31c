// Gets a tool onto the PATH: it is there already, or in our cache, or else it is installed.

import { mkdirSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { Failure, findProgram, putFirstOnPath, say, succeeds } from "./shell.mjs";

const USER_CACHE =
  process.env.XDG_CACHE_HOME ??
  process.env.LOCALAPPDATA ??
  join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache");

/** Tools are kept outside the checkout, so that a second clone or a git install reuses them. */
const CACHE = join(USER_CACHE, "tictactoe-viz");

/**
 * @typedef {(folder: string) => boolean} Installer Tries to install a tool, in `folder` if it can
 * choose.
 */
/** @typedef {{ name: string, isReady?: () => unknown, installers: Installer[] }} Tool */

/**
 * Tries to put a tool on the PATH, and returns whether it is there.
 * @param {Tool} tool
 * @returns {boolean}
 */
export function provide({ name, isReady = () => findProgram(name), installers }) {
  if (isReady()) return true;
  const folder = join(CACHE, name);
  for (const programs of ["bin", "Library/bin", "Scripts"]) putFirstOnPath(join(folder, programs));
  if (isReady()) return true;
  mkdirSync(CACHE, { recursive: true });
  return installers.some((install) => {
    // An interrupted install would otherwise block every later one.
    rmSync(folder, { recursive: true, force: true });
    return install(folder) && isReady();
  });
}

/**
 * Puts a tool on the PATH, or throws an error with its `remedy`.
 * @param {Tool & { remedy: string }} tool
 */
export function ensure(tool) {
  if (!provide(tool)) throw new Failure(`Could not find or install ${tool.name}. ${tool.remedy}`);
}

/** @param {string} program @param {string[]} args @returns {boolean} */
export function tryInstall(program, ...args) {
  if (!findProgram(program)) return false;
  say(`Installing with: ${program} ${args.join(" ")}`);
  return succeeds(program, args, { stdio: ["inherit", 2, 2], cwd: CACHE });
}

/** @param {string[]} packages @returns {Installer} */
export function conda(...packages) {
  const create = ["create", "--yes", "--quiet", "--channel=conda-forge", ...packages];
  return (folder) => tryInstall("micromamba", ...create, "--prefix", folder);
}

/**
 * Installs a debug build, because these tools take longer to optimise than to run.
 * @param {string[]} args
 * @returns {Installer}
 */
export function cargo(...args) {
  const quickly = ["--debug", "--config=profile.dev.debug=false"];
  return (folder) => tryInstall("cargo", "install", ...quickly, ...args, "--root", folder);
}

/**
 * Installs as root or through sudo. sudo may ask for a password only at a terminal.
 * @param {string[]} packages
 * @returns {Installer}
 */
export function apt(...packages) {
  const sudo = process.stdin.isTTY ? [] : ["--non-interactive"];
  /** @param {string[]} args */
  const aptGet = (...args) =>
    process.getuid?.() === 0
      ? tryInstall("apt-get", ...args)
      : tryInstall("sudo", ...sudo, "apt-get", ...args);
  return () => {
    if (!findProgram("apt-get")) return false;
    say(`About to install system packages, as root and for every user: ${packages.join(", ")}`);
    return aptGet("update", "-qq") && aptGet("install", "-qq", "--yes", ...packages);
  };
}
