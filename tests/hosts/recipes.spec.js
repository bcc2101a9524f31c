// Builds a real site from each recipe of docs/hosts.md and the packed tarball, and plays in it.

import { appendFileSync, mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { serve } from "../../scripts/serve.mjs";
import { cell, expect, play, status, test, type } from "../browser/helpers.js";
import { codeBlocks, exec, outside, projectWithPackage } from "../support.js";

const FIGURE = '<tic-tac-toe n="2" panels="counts input"></tic-tac-toe>';
const HEAD =
  '<!doctype html><meta charset="utf-8"><meta name="color-scheme" content="light dark"><a href="second.html">Second</a>\n';

/** For each host: the site as it is before the recipe is followed, and how it is built. */
const HOSTS = {
  html: {
    heading: "Plain HTML",
    files: {
      "index.html": HEAD,
      "second.html": `${HEAD}<script src="tictactoe-viz.js" defer></script>${FIGURE}`,
    },
    build: "true",
    output: ".",
  },
  mkdocs: {
    heading: "MkDocs Material",
    files: {
      "mkdocs.yml": `site_name: Notes
site_url: ADDRESS
theme:
  name: material
  font: false
  features: [navigation.instant]
  palette:
    - { media: "(prefers-color-scheme: light)", scheme: default }
    - { media: "(prefers-color-scheme: dark)", scheme: slate }
`,
      "docs/index.md": "# First\n\n[Second](second.md)\n\n",
      "docs/second.md": `# Other\n\n${FIGURE}\n`,
      "docs/third.md": "# Third\n",
    },
    build: "mkdocs build",
    output: "site",
    isInstant: true,
  },
  mdbook: {
    heading: "mdBook",
    files: {
      "book.toml": '[book]\ntitle = "Notes"\n',
      "src/SUMMARY.md": "- [First](chapter.md)\n- [Other](second.md)\n- [Third](third.md)\n",
      "src/chapter.md": "# First\n\n[Second](second.md)\n\n",
      "src/second.md": `# Other\n\n${FIGURE}\n`,
    },
    build: "mdbook build",
    output: "book",
  },
  vite: {
    heading: "Vite",
    files: {
      "index.html": HEAD,
      "second.html": `${HEAD}<script type="module" src="/main.js"></script>${FIGURE}`,
      "vite.config.js":
        'export default { base: "/notes/", build: { rollupOptions: { input: ["index.html", "second.html"] } } };',
    },
    build: "npm install vite@8 && npx vite build",
    output: "dist",
  },
  docusaurus: {
    heading: "Docusaurus",
    files: {
      "package.json": '{ "private": true }',
      "docusaurus.config.js": `module.exports = {
        title: "Notes", url: "http://127.0.0.1", baseUrl: "/notes/", trailingSlash: true,
        themeConfig: { colorMode: { respectPrefersColorScheme: true } },
        presets: [["classic", { blog: false, docs: { routeBasePath: "/" } }]] };`,
      "docs/index.mdx": "# First\n\n[Second](./second.mdx)\n\n",
      "docs/second.mdx": `import "tictactoe-viz/define";\n\n# Other\n\n${FIGURE}\n`,
    },
    build:
      "npm install @docusaurus/core@3 @docusaurus/preset-classic@3 react@19 react-dom@19 && npx docusaurus build",
    output: "build",
    isInstant: true,
  },
};

function buildSite({ heading, files, build, output }, address) {
  const project = projectWithPackage(
    Object.fromEntries(
      Object.entries(files).map(([path, content]) => [path, content.replace("ADDRESS", address)]),
    ),
  );
  const recipe = codeBlocks("docs/hosts.md").filter((block) => block.heading === heading);
  expect(recipe).not.toEqual([]);
  for (const { file, code } of recipe) {
    if (file) {
      mkdirSync(dirname(join(project, file)), { recursive: true });
      appendFileSync(join(project, file), code);
    } else exec(project, ["sh", "-ec", code]);
  }
  exec(project, ["sh", "-ec", build]);
  return join(project, output);
}

for (const [name, host] of Object.entries(HOSTS)) {
  test(`${host.heading} @${name}`, async ({ page }) => {
    // Hosts remember the last colour scheme.
    await page.addInitScript(() => localStorage.clear());
    const root = outside();
    const { address, close } = await serve(root);
    symlinkSync(buildSite(host, `${address}notes/`), join(root, "notes"));

    for (const [colorScheme, surface] of [
      ["light", "rgb(255, 255, 255)"],
      ["dark", "rgb(23, 28, 43)"],
    ]) {
      await page.emulateMedia({ colorScheme });
      await page.goto(`${address}notes/`, { waitUntil: "networkidle" });
      await play(page, "0,1 2,0 0,2");
      await expect(status(page)).toContainText("(X) wins");
      await expect(page.locator("tic-tac-toe .app")).toHaveCSS("background-color", surface);
      await page.screenshot({ path: test.info().outputPath(`${name}-${colorScheme}.png`) });

      await page.evaluate(() => Object.assign(window, { isSameDocument: true }));
      await page.getByRole("link", { name: "Second" }).first().click();
      await expect(page.locator("[part~=cell]")).toHaveCount(4);
      expect(await page.evaluate(() => window.isSameDocument)).toBe(host.isInstant);
      // These keys would turn the page or open the search, if they reached the host.
      await page.getByRole("textbox", { name: "Paste" }).pressSequentially("nps/.");
      await cell(page, 0, 0).focus();
      await type(page, "Enter ArrowRight Enter ArrowDown Enter");
      await expect(status(page)).toContainText("(X) wins");
      await expect(page.getByRole("textbox", { name: "Paste" })).toHaveValue("nps/.");

      await page.goBack();
      await expect(page.locator("[part~=cell]")).toHaveCount(9);
      await page.getByRole("button", { name: "New Game" }).click();
      await play(page, "2,2");
      await expect(cell(page, 2, 2)).toHaveText("X");
    }
    close();
  });
}
