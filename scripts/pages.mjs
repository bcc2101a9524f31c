// The site's HTML. Every page gets the header of index.html, and a link preview.

import { readFileSync } from "node:fs";

/** Most link previews need their picture's full address. Set this to where the site is served. */
const SITE_URL = process.env.SITE_URL?.replace(/\/?$/, "/") ?? "";

/** @param {string} path @returns {string} */
const read = (path) => readFileSync(path, "utf8");

/** Each page's HTML, by its name in dist/. @returns {Record<string, string>} */
export function sitePages() {
  // index.html also opens from the project's root, so its addresses start there.
  const index = read("index.html").replaceAll(/"(dist|www\/site)\//g, '"');
  const [header] = /<header class="site-header">.*?<\/header>/s.exec(index) ?? [""];
  /** @param {string} name @param {string} page @returns {[string, string]} */
  const finish = (name, page) => {
    const own = header
      .replace(' aria-current="page"', "")
      .replace(`href="${name}"`, '$& aria-current="page"');
    return [name, withPreview(page.replace("<!-- header -->", own))];
  };
  return Object.fromEntries([
    finish("index.html", index),
    finish("learn.html", read("www/site/learn/learn.html")),
    finish("check.html", read("www/site/check/check.html")),
    finish("authors.html", withSources(read("www/site/learn/authors.html"))),
    ["exercise.html", exercisePage()],
    ["embed.html", read("www/site/explore/embed.html")],
  ]);
}

/** Check my code for a frame: no header, a shorter statement, and links that leave the frame. */
function exercisePage() {
  return read("www/site/check/check.html")
    .replace("</title>", '$&\n    <base target="_blank">')
    .replace("<body>", '<body class="exercise">')
    .replace("<!-- header -->", "")
    .replace(/<details class="card" id="problem".*?<\/details>/s, "");
}

/**
 * Adds Open Graph tags, from the page's own title and description. @param {string} page @returns
 * {string}
 */
function withPreview(page) {
  const properties = {
    "og:type": "website",
    "og:title": /<title>(.*)<\/title>/.exec(page)?.[1],
    "og:description": /name="description" content="(.*)"/.exec(page)?.[1],
    "og:image": `${SITE_URL}preview.png`,
  };
  const tags = Object.entries(properties).map(
    ([property, content]) => `  <meta property="${property}" content="${content}">\n  `,
  );
  const card = '  <meta name="twitter:card" content="summary_large_image">\n  ';
  return page.replace("</head>", `${tags.join("")}${card}</head>`);
}

/**
 * Puts each example's own HTML in front of it, as text, so that the two cannot differ.
 * @param {string} page
 * @returns {string}
 */
function withSources(page) {
  return page.replaceAll(
    /(?<=class="example">\n)( *).*?<\/(?:tic-tac-toe|iframe|script)>/gs,
    (tag, indent) => {
      const source = tag
        .replaceAll(new RegExp(`^${indent}`, "gm"), "")
        .replaceAll(/<script>\n|\n<\/script>/g, "")
        .replaceAll("&", "&amp;")
        .replaceAll("<", "&lt;");
      return `<pre tabindex="0"><code>${source}</code></pre>\n${tag}`;
    },
  );
}
