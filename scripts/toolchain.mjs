// The tools that the build and the tests need, and where each comes from.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { apt, cargo, conda, ensure, provide, tryInstall } from "./install.mjs";
import { findProgram, output, ROOT, succeeds } from "./shell.mjs";
import { isAtLeast, OLDEST_RUST } from "./versions.mjs";

export const TARGET = "wasm32-unknown-unknown";
/** .github/workflows/ci.yml names the same version. */
const CONDA_RUST = "1.96";
export const IS_WINDOWS = process.platform === "win32";
export const PYTHON = IS_WINDOWS ? "py" : "python3";
/** Ubuntu's browsers are snaps, which cannot see the system's temporary folder. */
const SCRATCH_FOLDER = "target/tmp";
export const SCRATCH = join(ROOT, SCRATCH_FOLDER);

/** @param {string} program @returns {string} Such as `1.88.0`, or nothing. */
const versionOf = (program) => output(program, ["--version"]).split(" ")[1] ?? "";
const hasRust = () => isAtLeast(versionOf("rustc"), OLDEST_RUST);

/** @param {string} command @returns {string} */
function withRustup(command) {
  const isRustups = output("rustup", ["which", "rustc"]).startsWith(
    output("rustc", ["--print", "sysroot"]),
  );
  return isRustups
    ? `Run: rustup ${command}`
    : "This Rust is not rustup's, so rustup cannot add to it. Remove it (for Homebrew's, run " +
        "brew uninstall rust), and install Rust from rustup.rs.";
}

/**
 * Whether a compiler or an interpreter really runs. macOS has a stub named `javac`, and Windows one
 * named `python3`, which only say where to get the real one.
 * @param {string} program @returns {boolean}
 */
export const works = (program) => succeeds(program, ["--version"], { stdio: "ignore" });

export function ensureRust() {
  const addTarget = () => hasRust() && tryInstall("rustup", "target", "add", TARGET);
  ensure({
    name: "rust",
    isReady: () =>
      hasRust() && existsSync(output("rustc", ["--print", "target-libdir", "--target", TARGET])),
    installers: [conda(`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`), addTarget],
    remedy: hasRust()
      ? `It lacks WebAssembly. ${withRustup(`target add ${TARGET}`)}`
      : `This needs Rust ${OLDEST_RUST} or later, and found ${versionOf("rustc") || "none"}. See rustup.rs.`,
  });
}

export function ensureLinters() {
  ensure({
    name: "clippy",
    isReady: () => versionOf("cargo-clippy") && versionOf("rustfmt"),
    installers: [() => tryInstall("rustup", "component", "add", "clippy", "rustfmt")],
    remedy: withRustup("component add clippy rustfmt"),
  });
}

/** @returns {string | undefined} */
export const findChromium = () =>
  process.env.CHROMIUM ??
  findProgram(
    ...["chromium", "chromium-browser", "google-chrome"],
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
  );

/** @returns {string | undefined} */
export const findFirefox = () =>
  process.env.FIREFOX ??
  findProgram(
    ...["firefox", "firefox-esr"],
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    "C:/Program Files/Mozilla Firefox/firefox.exe",
  );

/**
 * Flags that keep Chromium off the network. A bare `wasm-pack test` reads them from the same file.
 * @type {string[]}
 */
export const CHROMIUM_FLAGS = JSON.parse(readFileSync(`${ROOT}webdriver.json`, "utf8"))[
  "goog:chromeOptions"
].args;

/** The variables with which `wasm-pack test` drives the browsers that CHROMIUM and FIREFOX name. */
export function webDriverEnvironment() {
  const capabilities = {
    "goog:chromeOptions": { args: CHROMIUM_FLAGS, binary: process.env.CHROMIUM },
    "moz:firefoxOptions": { binary: process.env.FIREFOX },
  };
  const file = join(SCRATCH, "webdriver.json");
  mkdirSync(SCRATCH, { recursive: true });
  writeFileSync(file, JSON.stringify(capabilities));
  return {
    WASM_BINDGEN_TEST_WEBDRIVER_JSON: file,
    // The test runner splits these as a Unix shell does, so a space or a backslash would be lost.
    GECKODRIVER_ARGS: `--profile-root=${SCRATCH_FOLDER}`,
  };
}

export function ensureChromium() {
  ensure({
    name: "chromium",
    isReady: findChromium,
    installers: [apt("chromium", "fonts-noto-color-emoji")],
    remedy: "Install Chrome or Chromium, or set CHROMIUM to its path.",
  });
}

export function ensureTestTools() {
  ensure({
    name: "wasm-pack",
    // Later versions need a newer Rust than ours.
    installers: [conda("wasm-pack"), cargo("--locked", "wasm-pack@0.14.0")],
    remedy: "Put a ready-made wasm-pack on the PATH.",
  });
  ensureChromium();
  ensure({
    name: "firefox",
    isReady: findFirefox,
    installers: [apt("firefox-esr"), conda("firefox")],
    remedy: "Install Firefox, or set FIREFOX to its path.",
  });

  // wasm-pack downloads whichever of these three is still missing.
  provide({ name: "chromedriver", installers: [apt("chromium-driver")] });
  provide({ name: "geckodriver", installers: [conda("geckodriver")] });
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(
    readFileSync("Cargo.lock", "utf8"),
  )?.[1];
  const testRunner = [
    `wasm-bindgen-cli@${version}`,
    "--bin=wasm-bindgen",
    "--bin=wasm-bindgen-test-runner",
  ];
  provide({
    name: `wasm-bindgen-${version}`,
    isReady: () => versionOf("wasm-bindgen") === version,
    installers: [cargo("--locked", ...testRunner), cargo(...testRunner)],
  });

  // Outside CI these are not installed, and a test that lacks its compiler is reported as skipped.
  const compilers = { [PYTHON]: "python3", javac: "default-jdk-headless", "g++": "g++" };
  for (const [name, debian] of Object.entries(process.env.CI ? compilers : {}))
    ensure({
      name,
      isReady: () => works(name),
      installers: [apt(debian)],
      remedy: "Put it on the PATH.",
    });
  if (process.env.CI && !IS_WINDOWS)
    ensure({
      name: "clang",
      isReady: hasClangWithLibcxx,
      installers: [apt("clang", "libc++-dev", "libc++abi-dev")],
      remedy: "Install Clang and libc++.",
    });
}

/** macOS compiles C++ with these two, so the C++ test file is tried with them as well. */
export function hasClangWithLibcxx() {
  const preprocess = ["-stdlib=libc++", "-E", "-x", "c++", "-"];
  return succeeds("clang++", preprocess, { input: "#include <version>", stdio: "pipe" });
}

export function ensureWebKit() {
  ensure({
    name: "WebKitWebDriver",
    isReady: () => findProgram("WebKitWebDriver") && findProgram("xvfb-run"),
    installers: [apt("webkit2gtk-driver", "xvfb", "xauth")],
    remedy: "This test needs Linux, with WebKitGTK's driver and xvfb-run on the PATH.",
  });
}

export function ensureNginx() {
  // Debian keeps nginx in /usr/sbin, which an ordinary user's PATH lacks.
  process.env.PATH += `${delimiter}/usr/sbin`;
  ensure({ name: "nginx", installers: [apt("nginx-light")], remedy: "Put nginx on the PATH." });
}

export function ensureMdBook() {
  const installers = [conda("mdbook"), cargo("--locked", "mdbook")];
  ensure({ name: "mdbook", installers, remedy: "Put a ready-made mdBook on the PATH." });
}

export function ensureMkDocs() {
  /** @type {import("./install.mjs").Installer} */
  const pip = (folder) =>
    tryInstall(PYTHON, "-m", "venv", folder) &&
    tryInstall("pip", "install", "--quiet", "mkdocs-material");
  ensure({ name: "mkdocs", installers: [pip], remedy: "Run: pip install mkdocs-material" });
}
