// Finds the lines of a learner's code that do nothing but print.

import type { SyntaxNode } from "@lezer/common";
import type { Support } from "./support.js";
import { blankOut, children, descendants, textIn } from "./syntax.js";

export function printingLines({ parser, inPage }: Support, code: string): number[] {
  const text = textIn(code);
  const onlyPrints = (node: SyntaxNode): boolean => {
    if (node.name === "ExpressionStatement") return inPage?.print.test(text(node)) === true;
    const inside = children(node).filter(({ name }) =>
      /Statement$|Declaration$|^B(ody|lock)$/.test(name),
    );
    return (
      /^(ForStatement|Body|Block)$/.test(node.name) && inside.length > 0 && inside.every(onlyPrints)
    );
  };
  const statements = descendants(parser.parse(code).topNode, "ExpressionStatement", "ForStatement");
  return blankOut(code, statements.filter(onlyPrints))
    .split("\n")
    .flatMap((line, index) => (/^[\s;]*(#.*|\/\/.*)?$/.test(line) ? [index + 1] : []));
}
