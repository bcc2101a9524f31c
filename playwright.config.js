import { defineConfig } from "@playwright/test";
import { CHROMIUM_FLAGS, findChromium, findFirefox } from "./scripts/toolchain.mjs";

const chromium = { launchOptions: { executablePath: findChromium(), args: CHROMIUM_FLAGS } };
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
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 15_000 },
  use: { viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" },
  projects: [
    { name: "chromium", testDir: "tests/browser", use: chromium },
    {
      name: "firefox",
      testDir: "tests/browser",
      testMatch: /(play|steps|paste|picture|embed|check|learn|authoring)\.spec/,
      // These need what BiDi does not give, such as the clipboard or an emulated setting.
      grepInvert: /@chromium/,
      use: firefox,
    },
    { name: "hosts", testDir: "tests/hosts", timeout: 1_200_000, use: chromium },
  ],
});
