// Builds a real site from each recipe of docs/hosts.md and the packed tarball, and plays in it.

import { appendFileSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { serve } from "../../scripts/serve.mjs";
import {
  cell,
  copied,
  currentLine,
  expect,
  play,
  press,
  status,
  test,
  type,
} from "../browser/helpers.js";
import { codeBlocks, exec, outside, projectWithPackage, ROOT } from "../support.js";

const FIGURE = '<tic-tac-toe n="2" panels="counts input"></tic-tac-toe>';
const HEAD =
  '<!doctype html><meta charset="utf-8"><meta name="color-scheme" content="light dark"><a href="second.html">Second</a>\n';

const RECIPES = codeBlocks("docs/hosts.md");
const ARTICLE = RECIPES.find(({ file }) => file === "article.md").code;
const SERVED = "https://example.org/tictactoe/";

/** The tags of the README, the manual and the guide, as a reader would copy them. */
const EXAMPLES = [
  ...["README.md", "docs/embedding.md"].flatMap(codeBlocks).map(({ code }) => code),
  ...readFileSync(`${ROOT}dist/authors.html`, "utf8")
    .split(/<pre[^>]*><code>(.*?)<\/code>/s)
    .filter((_, at) => at % 2)
    .map((code) => code.replaceAll("&lt;", "<").replaceAll("&amp;", "&")),
].filter((code) => /<(tic-tac-toe|iframe)/.test(code));
const MDX_EXAMPLES = EXAMPLES.filter((code) => !code.includes("<pre data-listing"));

const TEXT = { light: "rgb(30, 41, 59)", dark: "rgb(230, 234, 242)" };

const asHtml = (markdown) =>
  markdown.replaceAll(
    /<div data-listing>\s+```go(.*?)```\s+<\/div>/gs,
    "<pre data-listing>$1</pre>",
  );
const examplesPage = (examples) => `# Third\n\n${examples.join("\n\n")}\n`;

/** For each host: the site as it is before the recipe is followed, and how it is built. */
const HOSTS = {
  html: {
    heading: "Plain HTML",
    files: {
      "index.html": HEAD,
      "second.html": `${HEAD}<script src="tictactoe-viz.js" defer></script>${FIGURE}`,
      "third.html": HEAD + asHtml(examplesPage(EXAMPLES)),
    },
    pasteInto: "index.html",
    examples: ["third.html", EXAMPLES],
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
markdown_extensions: [pymdownx.superfences]
`,
      "docs/index.md": "# First\n\n[Second](second.md)\n\n",
      "docs/second.md": `# Other\n\n${FIGURE}\n`,
      "docs/third.md": examplesPage(EXAMPLES),
    },
    examples: ["third/", EXAMPLES],
    surfaces: { light: "rgba(0, 0, 0, 0)", dark: "rgba(0, 0, 0, 0)" },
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
      "src/third.md": examplesPage(EXAMPLES),
    },
    examples: ["third.html", EXAMPLES],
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
    pasteInto: "index.html",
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
      "docs/second.mdx": `# Other\n\n${FIGURE}\n`,
      "docs/third.mdx": examplesPage(MDX_EXAMPLES),
    },
    examples: ["third/", MDX_EXAMPLES],
    build:
      "npm install @docusaurus/core@3 @docusaurus/preset-classic@3 react@19 react-dom@19 && npx docusaurus build",
    output: "build",
    isInstant: true,
  },
};

function buildSite({ heading, files, pasteInto, build, output }, address, served) {
  const project = projectWithPackage(
    Object.fromEntries(
      Object.entries(files).map(([path, content]) => [path, content.replace("ADDRESS", address)]),
    ),
  );
  const recipe = RECIPES.filter((block) => ["The article", heading].includes(block.heading));
  expect(recipe.at(-1).heading).toBe(heading);
  if (pasteInto) recipe.push({ file: pasteInto, code: asHtml(ARTICLE) });
  for (const { file, code } of recipe) {
    if (file) {
      mkdirSync(dirname(join(project, file)), { recursive: true });
      appendFileSync(join(project, file), code.replaceAll(SERVED, served));
    } else exec(project, ["sh", "-ec", code]);
  }
  exec(project, ["sh", "-ec", build]);
  return join(project, output);
}

let ours;
test.beforeAll(async () => {
  ours = await serve(`${ROOT}dist`);
});
test.afterAll(() => ours.close());

test("the article has the embed code that Share gives @html", async ({ page }) => {
  await page.goto(`${ours.address}#moves=0,0+1,1&panels=controls+sums&v=1`);
  const code = (await copied(page, "Copy embed code")).replace(ours.address, SERVED);
  // The heights depend on the machine's fonts.
  const withoutHeights = (html) => html.replace(/clamp\(.*?"/, "");
  expect(withoutHeights(ARTICLE)).toContain(withoutHeights(code));
});

async function readArticle(page) {
  const [captioned, listed, embedded] = await page.locator("tic-tac-toe").all();
  await press(captioned, "Next move");
  await expect(page.locator("[data-ply]:visible")).toHaveText("O takes it away again.");
  await press(listed, "Next line");
  await expect(currentLine(listed)).toHaveText("g.cols[c] += d");
  await expect(listed.locator("[part~=code] div")).toHaveCount(11);
  await expect(page.getByText("@add:col")).toBeHidden();
  await play(embedded, "0,1 2,0 0,2");
  await expect(status(embedded)).toContainText("(X) wins");

  const exercise = page.frameLocator("iframe");
  await press(exercise, "Check");
  await expect(exercise.locator("[data-verdict=failed]")).toBeVisible({ timeout: 60_000 });
  const hidden = () => exercise.locator("html").evaluate((root) => root.scrollHeight - innerHeight);
  await expect.poll(hidden).toBe(0);
}

for (const [name, host] of Object.entries(HOSTS)) {
  test(`${host.heading} @${name}`, async ({ page }) => {
    // Hosts remember the last colour scheme.
    await page.addInitScript(() => localStorage.clear());
    const root = outside();
    const { address, close } = await serve(root);
    symlinkSync(buildSite(host, `${address}notes/`, ours.address), join(root, "notes"));

    const { surfaces = { light: "rgb(255, 255, 255)", dark: "rgb(23, 28, 43)" } } = host;
    for (const [colorScheme, surface] of Object.entries(surfaces)) {
      await page.emulateMedia({ colorScheme });
      await page.goto(`${address}notes/`, { waitUntil: "networkidle" });
      await readArticle(page);
      await expect(page.locator("tic-tac-toe .app").first()).toHaveCSS("background-color", surface);
      await expect(page.locator("tic-tac-toe .app").first()).toHaveCSS("color", TEXT[colorScheme]);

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
      await expect(page.locator("[part~=cell]")).toHaveCount(27);
      const embedded = page.locator("tic-tac-toe").last();
      await press(embedded, "New Game");
      await play(embedded, "2,2");
      await expect(cell(embedded, 2, 2)).toHaveText("X");
    }

    if (host.examples) await expectExamplesWork(page, `${address}notes/`, ...host.examples);
    close();
  });
}

/** Every figure is drawn with no problem, and has kept its captions and its listing. */
async function expectExamplesWork(page, address, path, examples) {
  const count = (pattern) => examples.join().match(pattern).length;
  await page.goto(address + path, { waitUntil: "networkidle" });
  await expect(page.locator("tic-tac-toe [part~=error]")).toHaveText(
    Array(count(/<tic-tac-toe/g)).fill(""),
  );
  await expect(page.locator("tic-tac-toe > [data-ply]")).toHaveCount(count(/data-ply/g));
  await expect(page.locator("[part~=code]", { hasText: "g.rows[r]" })).toHaveCount(
    count(/data-listing/g),
  );
  await expect(page.locator("iframe")).toHaveCount(count(/<iframe/g));
}
