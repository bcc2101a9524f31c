// `npm run release`: the files that let an author use the project without building it.

import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, sep } from "node:path";
import { zipSync } from "fflate";
import { LIGHT_SCRIPT, SCRIPT } from "./bundle.mjs";
import { run, say } from "./shell.mjs";

const RELEASE = "release";
/** The site is all of dist/ but these folders, which only the npm package uses. */
const PACKAGE_ONLY = ["lib", "types"];

export function release() {
  const { name, version } = JSON.parse(readFileSync("package.json", "utf8"));
  rmSync(RELEASE, { recursive: true, force: true });
  mkdirSync(RELEASE);
  run("npm", ["pack", "--silent", "--ignore-scripts", `--pack-destination=${RELEASE}`]);
  for (const file of [SCRIPT, LIGHT_SCRIPT, "dist/THIRD-PARTY.txt"])
    cpSync(file, `${RELEASE}/${basename(file)}`);
  writeFileSync(`${RELEASE}/${name}-site-${version}.zip`, zipSync(siteFiles()));
  say(`Made ${RELEASE}/: ${readdirSync(RELEASE).join(", ")}`);
}

/** Each file's content, by its path in the site. @returns {Record<string, Uint8Array>} */
function siteFiles() {
  const paths = readdirSync("dist", { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => !PACKAGE_ONLY.includes(path.split("/")[0]))
    .filter((path) => statSync(`dist/${path}`).isFile());
  return Object.fromEntries(paths.map((path) => [path, readFileSync(`dist/${path}`)]));
}
