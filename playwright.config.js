import { defineConfig } from "@playwright/test";
import { CHROMIUM_FLAGS, findChromium } from "./scripts/toolchain.mjs";

export default defineConfig({
  forbidOnly: true,
  reporter: "list",
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    reducedMotion: "reduce",
    launchOptions: { executablePath: findChromium(), args: CHROMIUM_FLAGS },
  },
  projects: [
    { name: "browser", testDir: "tests/browser", timeout: 180_000 },
    { name: "hosts", testDir: "tests/hosts", timeout: 1_200_000 },
  ],
});
