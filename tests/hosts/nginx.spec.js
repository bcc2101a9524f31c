// The site on a real nginx with its stock file types, under a sub-path and the manual's policy.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync } from "node:fs";
import { dirname, join } from "node:path";
import { serve } from "../../scripts/serve.mjs";
import { expect, press, test } from "../browser/helpers.js";
import { codeBlocks, counters, exec, outside, ROOT } from "../support.js";

async function startNginx(location) {
  const { address, close } = await serve(ROOT);
  close();
  const stockConfig = /--conf-path=(\S+)/.exec(exec(ROOT, ["sh", "-c", "nginx -V 2>&1"]))[1];
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  const folder = outside({
    "nginx.conf": `daemon off; pid nginx.pid; events {}
      http {
        include ${dirname(stockConfig)}/mime.types;
        default_type application/octet-stream;
        access_log off;
        ${temporary.map((name) => `${name}_temp_path temp;`).join(" ")}
        server { listen ${new URL(address).host}; root html; ${location} }
      }`,
  });
  cpSync(join(ROOT, "dist"), join(folder, "html/tictactoe"), { recursive: true });
  // Started as root, nginx reads files as another user.
  chmodSync(folder, 0o755);
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    stdio: "inherit",
  });
  await expect(() => fetch(address)).toPass({ timeout: 10_000 });
  return { address, stop: () => nginx.kill() && once(nginx, "exit") };
}

test("Check my code runs Python and JavaScript on nginx @nginx", async ({ page }) => {
  const [{ code }] = codeBlocks("docs/hosts.md").filter(({ language }) => language === "nginx");
  const { address, stop } = await startNginx(code);
  try {
    const errors = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    const response = await page.goto(`${address}tictactoe/check.html`);
    expect(response.headers()["content-security-policy"]).toContain("default-src");
    for (const language of ["python", "javascript"]) {
      await page.getByRole("combobox", { name: "Language" }).selectOption(language);
      await page.getByRole("textbox", { name: "Your solution" }).fill(counters(language));
      await press(page, "Check");
      await expect(page.locator("[data-verdict=passed]")).toBeVisible({ timeout: 90_000 });
    }
    expect(errors).toEqual([]);
  } finally {
    await stop();
  }
});
