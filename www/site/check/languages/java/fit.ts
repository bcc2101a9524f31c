// Fits a learner's Java into the driver. No edit adds or removes a line.

import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/java";
import type { SolutionClass, TestFile } from "../support.js";
import { children, textIn } from "../syntax.js";
import { isInner, JAVA_TYPES, javaClasses, modifier } from "./classes.js";
import pair from "./pair.java" with { type: "text" };

export function fit(code: string, { name, method }: SolutionClass): ReturnType<TestFile["fit"]> {
  const [root, text] = [parser.parse(code).topNode, textIn(code)];
  const classes = javaClasses(root, text);
  const isForeign = (node: SyntaxNode): boolean =>
    !/^import\s+(static\s+)?javax?\./.test(text(node));
  const called = classes.flatMap(({ node, constructors, methods }) => [
    node,
    ...[...constructors, ...methods.filter((each) => [method, "undo"].includes(each.name))].map(
      ({ node }) => node,
    ),
  ]);
  const topLevel = children(root).filter((node) => JAVA_TYPES.includes(node.name));
  const removed = [
    // A package needs a folder of its name, and a public class needs a file of its name.
    root.getChild("PackageDeclaration"),
    ...topLevel.map((node) => modifier(node, "public")),
    // The rest of the learner's project is not here, and an unused import of it does no harm.
    ...root.getChildren("ImportDeclaration").filter(isForeign),
    ...called.map((node) => modifier(node, "private")),
  ];

  /** An inner class is made from an object of its outer class, as in `new Outer().new Inner`. */
  function creator(path: string): string {
    const found = classes.find((each) => each.name === path);
    const dot = path.lastIndexOf(".");
    if (!found || !isInner(found.node)) return `new ${path}`;
    return `${creator(path.slice(0, dot))}().new ${path.slice(dot + 1)}`;
  }

  return {
    solution: blankOut(code, removed).replaceAll("javafx.util.Pair", "Pair"),
    creator: creator(name),
    undo: "game.undo();",
    pair: classes.some((each) => each.name === "Pair") ? "" : pair,
  };
}

function blankOut(code: string, nodes: (SyntaxNode | null | undefined)[]): string {
  let edited = code;
  for (const { from, to } of nodes.filter((node) => !!node))
    edited = edited.slice(0, from) + code.slice(from, to).replaceAll(/./g, " ") + edited.slice(to);
  return edited;
}
