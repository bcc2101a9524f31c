// Counts steps in a compiled language: a call of the driver's `tick` starts each function, loop and
// lambda. Ticks are a lower bound. A tick also names any line of its body that could hide a scan.

import type { SyntaxNode } from "@lezer/common";
import MagicString from "magic-string";
import type { Support } from "./support.js";
import { children, descendants, lineAt, textIn } from "./syntax.js";

/** A body, and how a statement is put at its start. */
export interface Body {
  node: SyntaxNode;
  /** Where the statement goes in a body with braces. Any other body is put in braces. */
  start?: number;
  /** Whether the body is an expression, whose value must then be returned. */
  returns?: boolean;
}

/** What a language knows about one file. */
export interface Counting {
  /** The name of the driver's `tick`, from anywhere in the file. */
  tick: string;
  /** The body of a function, a loop or a lambda, if a tick can safely go in it. */
  bodyOf(node: SyntaxNode): Body | undefined;
  /** Whether this node may do work that grows with n, and that no tick would count. */
  mayScan(node: SyntaxNode): boolean;
}

/** Returns the code with ticks, and no line moved. Returns nothing if its syntax is not understood. */
export function withTicks({ parser, testFile }: Support, code: string): string | undefined {
  const root = parser.parse(code).topNode;
  if (!testFile?.counting || descendants(root, "⚠").length > 0) return undefined;
  const { tick, bodyOf, mayScan } = testFile.counting(root, textIn(code));
  const edited = new MagicString(code);

  /** Ticks the bodies under `node`. Returns its first doubtful line that no such tick names. */
  function visit(node: SyntaxNode): number | undefined {
    const body = bodyOf(node);
    const parts = children(node).map((child) => ({ child, line: visit(child) }));
    const lines = (isOwn: boolean): (number | undefined)[] =>
      parts.flatMap(({ child, line }) => (runsWith(node, child, body) === isOwn ? line : []));
    if (body) {
      const call = `${tick}(${lineAt(code, node)}, ${lines(true).find(Boolean) ?? 0}); `;
      const { from, to } = body.node;
      if (body.start !== undefined) edited.appendLeft(body.start, call);
      else
        edited
          .prependRight(from, `{ ${call}${body.returns ? "return " : ""}`)
          .appendLeft(to, body.returns ? "; }" : " }");
    }
    // No counted move throws, so whatever builds an exception's message never runs.
    if (node.name === "ThrowStatement") return undefined;
    return lines(false).find(Boolean) ?? (mayScan(node) ? lineAt(code, node) : undefined);
  }
  visit(root);
  return edited.toString();
}

/** Whether `child` runs when the body does. Parameters do, but a loop's heading runs even with no turn. */
function runsWith(node: SyntaxNode, child: SyntaxNode, body: Body | undefined): boolean {
  return (
    body !== undefined &&
    (child.from === body.node.from || /Function|Method|Constructor/.test(node.name))
  );
}

/** A body that may or may not have braces. */
export const bodyAt = (node: SyntaxNode): Body => ({
  node,
  start: node.firstChild?.name === "{" ? node.from + 1 : undefined,
});
