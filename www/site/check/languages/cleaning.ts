// Takes a file as people keep it, and gives the part that is their solution.

import { blankOut } from "./syntax.js";

/** The code that is tested. It has the same lines as the editor's. */
export function cleaned(code: string): string {
  // Code that is copied from a web page has spaces that look like any other, or cannot be seen.
  const plain = code.replaceAll(/\p{Zs}/gu, " ").replaceAll(/[\u200b-\u200f\u2060\ufeff]/g, "");
  // LeetCode's plugin for editors submits only what is between these two comments.
  const [, before, inside] =
    /^(.*?@lc code=start[^\n]*)(.*?)\n[^\n]*@lc code=end/s.exec(plain) ?? [];
  if (before === undefined || inside === undefined) return plain;
  return blankOut(plain, [
    { from: 0, to: before.length },
    { from: before.length + inside.length, to: plain.length },
  ]);
}
