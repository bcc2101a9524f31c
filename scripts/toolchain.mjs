// The tools that the build and the tests need, and where each comes from.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { apt, cargo, conda, ensure, npm, tryInstall } from "./install.mjs";
import { isFile, output, ROOT, which } from "./shell.mjs";

export const TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96";
const OLDEST_WASM_OPT = 121;
const IS_MAC = process.platform === "darwin";

export function ensureBuildTools() {
  ensure({
    name: "rust",
    isReady: () => existsSync(output("rustc", ["--print", "target-libdir", "--target", TARGET])),
    installers: [
      conda(`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`),
      () => tryInstall("rustup", ["target", "add", TARGET]),
    ],
    remedy: `rustup target add ${TARGET}`,
  });

  // The program must be the very version of the crate.
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(
    readFileSync(join(ROOT, "Cargo.lock"), "utf8"),
  )?.[1];
  ensure({
    name: `wasm-bindgen-${version}`,
    isReady: () => output("wasm-bindgen", ["--version"]).split(" ")[1] === version,
    installers: [cargo(`wasm-bindgen-cli@${version}`)],
    remedy: `cargo install wasm-bindgen-cli@${version}`,
  });

  ensure({
    name: "binaryen",
    isReady: () => Number(/\d+/.exec(output("wasm-opt", ["--version"]))) >= OLDEST_WASM_OPT,
    installers: [conda(`binaryen>=${OLDEST_WASM_OPT}`), npm("binaryen")],
    remedy: "npm install --global binaryen",
  });
}

export function ensureLinters() {
  ensure({
    name: "clippy",
    isReady: () =>
      output("cargo", ["clippy", "--version"]) && output("cargo", ["fmt", "--version"]),
    installers: [() => tryInstall("rustup", ["component", "add", "clippy", "rustfmt"])],
    remedy: "rustup component add clippy rustfmt",
  });
}

/** @returns {string | undefined} */
export function findChromium() {
  const installed = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
  ];
  return (
    process.env.CHROMIUM ??
    which("chromium", "chromium-browser", "google-chrome") ??
    installed.find(isFile)
  );
}

/** @returns {string | undefined} */
export function findFirefox() {
  const installed = [
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    "C:/Program Files/Mozilla Firefox/firefox.exe",
  ];
  return process.env.FIREFOX ?? which("firefox", "firefox-esr") ?? installed.find(isFile);
}

/** Tests have no business on the network. */
export const CHROMIUM_FLAGS = [
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export function ensureChromium() {
  ensure({
    name: "chromium",
    isReady: findChromium,
    installers: [apt("chromium", "fonts-noto-color-emoji")],
    remedy: IS_MAC ? "brew install --cask google-chrome" : "sudo apt-get install chromium",
  });
}

export function ensureTestTools() {
  ensureChromium();
  ensure({
    name: "chromedriver",
    isReady: () => which("chromedriver"),
    installers: [apt("chromium-driver")],
    remedy: IS_MAC ? "brew install --cask chromedriver" : "sudo apt-get install chromium-driver",
  });
  ensure({
    name: "firefox",
    isReady: findFirefox,
    installers: [apt("firefox-esr"), conda("firefox")],
    remedy: IS_MAC ? "brew install --cask firefox" : "sudo apt-get install firefox-esr",
  });
  ensureRustProgram("geckodriver");
  ensureRustProgram("wasm-pack");
}

/** A program that conda-forge has built and that Cargo can. @param {string} name */
export function ensureRustProgram(name) {
  ensure({
    name,
    isReady: () => which(name),
    installers: [conda(name), cargo(name)],
    remedy: `cargo install ${name}`,
  });
}

/** The listings' compilers. Elsewhere a missing one is a stated skip, so only CI installs them. */
export function ensureCompilers() {
  for (const [name, debian] of Object.entries({
    python3: "python3",
    javac: "default-jdk-headless",
    "g++": "g++",
  })) {
    ensure({
      name,
      isReady: () => which(name),
      installers: [apt(debian)],
      remedy: `sudo apt-get install ${debian}`,
    });
  }
}

export function ensureMkDocs() {
  /** @type {import("./install.mjs").Installer} */
  const pip = (folder) =>
    tryInstall("python3", ["-m", "venv", folder]) &&
    tryInstall("pip", ["install", "--quiet", "mkdocs-material"]);
  ensure({
    name: "mkdocs",
    isReady: () => which("mkdocs"),
    installers: [pip],
    remedy: "pip install mkdocs-material",
  });
}
