import { mkdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { defineConfig } from "@playwright/test";
import { CHROMIUM_FLAGS, findChromium, findFirefox, SCRATCH } from "./scripts/toolchain.mjs";

// Playwright keeps profiles and downloads in the temporary folder, which a snap must be able to see.
process.env.SYSTEM_TMPDIR ??= tmpdir();
process.env.TMPDIR = SCRATCH;
mkdirSync(SCRATCH, { recursive: true });
// Chromium itself puts a socket there, whose path may not pass 108 bytes.
const env = { ...process.env, TMPDIR: process.env.SYSTEM_TMPDIR };

const chromium = { launchOptions: { executablePath: findChromium(), args: CHROMIUM_FLAGS, env } };
// The installed Firefox, over WebDriver BiDi. Playwright is held at 1.64, because later versions
// send a command that Firefox ESR lacks.
const firefox = {
  browserName: "firefox",
  channel: "moz-firefox",
  launchOptions: {
    executablePath: findFirefox(),
    firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
  },
};

export default defineConfig({
  forbidOnly: true,
  // Tests spend much of their time waiting, so two at once are faster even on two cores.
  workers: 2,
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 15_000 },
  use: { viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" },
  projects: [
    { name: "chromium", testDir: "tests/browser", use: chromium },
    {
      name: "firefox",
      testDir: "tests/browser",
      // Only what can differ between browsers is repeated: layout, focus, keys, Workers and policies.
      grep: /@firefox/,
      use: firefox,
    },
    { name: "hosts", testDir: "tests/hosts", timeout: 1_200_000, use: chromium },
  ],
});
