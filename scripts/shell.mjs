// Finding and running programs.

import { once } from "node:events";
import { delimiter } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import concurrently from "concurrently";
import spawn from "cross-spawn";
import which from "which";

/** @typedef {import("node:child_process").SpawnSyncOptions} Options */

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** An expected failure, such as a failing test. It is shown as a message, without a stack. */
export class Failure extends Error {}

/**
 * Prints progress. It goes to stderr, so that `npm pack --json` stays JSON.
 * @param {string} message
 */
export function say(message) {
  console.error(`▸ ${message}`);
}

/** @param {string} folder */
export function putFirstOnPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}

/**
 * The first of these names or paths that is a program.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findProgram(...names) {
  return names.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? undefined;
}

/** @param {string} program @param {string[]} args @param {Options} [options] @returns {boolean} */
export function succeeds(program, args, options) {
  return spawn.sync(program, args, { stdio: "inherit", ...options }).status === 0;
}

/** @param {string} program @param {string[]} args @param {Options} [options] */
export function run(program, args, options) {
  if (!succeeds(program, args, options)) throw failureOf(program, args);
}

/**
 * `run`, without blocking. It returns what the program prints, if `options` pipes that.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 * @returns {Promise<string>}
 */
export async function runAlongside(program, args, options) {
  const child = spawn(program, args, { stdio: "inherit", ...options });
  const printed = child.stdout ? text(child.stdout) : "";
  const [status] = await once(child, "close");
  if (status !== 0) throw failureOf(program, args);
  return printed;
}

/** @typedef {{ name: string, command: string, env?: Record<string, string> }} Stage */

/**
 * Runs shell commands two at a time. It prints their output one after the other, and their times.
 * @param {Stage[]} stages
 */
export async function runStages(...stages) {
  say(`Running ${stages.map(({ name }) => name).join("; ")}`);
  const { result } = concurrently(stages, { maxProcesses: 2, group: true, prefix: "none" });
  // If a stage fails, the result rejects with the same list.
  const ends = await result.catch((/** @type {Awaited<typeof result>} */ all) => all);
  for (const { command, timings } of ends)
    say(`${command.name} took ${Math.round(timings.durationSeconds)} s`);
  const failed = ends.flatMap(({ command, exitCode }) => (exitCode === 0 ? [] : command.name));
  if (failed.length > 0) throw new Failure(`Failed: ${failed.join("; ")}`);
}

/** @param {string} program @param {string[]} args @returns {Failure} */
function failureOf(program, args) {
  return new Failure(`This command failed: ${program} ${args.join(" ")}`);
}

/**
 * What a program prints, or nothing if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 * @returns {string}
 */
export function output(program, args) {
  const { status, stdout } = spawn.sync(program, args, { encoding: "utf8" });
  return status === 0 ? stdout.trim() : "";
}
