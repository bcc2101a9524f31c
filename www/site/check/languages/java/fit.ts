// Fits a learner's Java into the driver. No edit adds or removes a line.

import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/java";
import type { SolutionClass, SourceError, TestFile } from "../support.js";
import {
  blankOut,
  children,
  descendants,
  lineAt,
  MOVE_NAMES,
  type TextOf,
  textIn,
} from "../syntax.js";
import { isInner, JAVA_TYPES, javaClasses, modifier } from "./classes.js";
import meter from "./meter.java" with { type: "text" };
import pair from "./pair.java" with { type: "text" };
import rewriter from "./rewriter.java" with { type: "text" };

const JDK_IMPORT = /^import\s+(static\s+)?javax?\./;

export function fit(code: string, { name, method }: SolutionClass): ReturnType<TestFile["fit"]> {
  const [root, text] = [parser.parse(code).topNode, textIn(code)];
  const classes = javaClasses(root, text);
  const { parts } = outsideParts(root, text);
  const imports = root.getChildren("ImportDeclaration");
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
    ...parts,
    ...imports,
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
    // The class that `java FILE` runs must come first, so the imports move in front of it.
    imports: imports
      .map(text)
      .filter((each) => JDK_IMPORT.test(each))
      .join(" ")
      .replaceAll(/\s+/g, " "),
    creator: creator(name),
    undo: "game.undo();",
    // These two are compiled only after a pass, so that nothing in them can break the file.
    rewriter: JSON.stringify(rewriter),
    meter: JSON.stringify(meter),
    pair: classes.some((each) => each.name === "Pair") ? "" : pair,
  };
}

export function problemIn(code: string, { name }: SolutionClass): SourceError | undefined {
  return foreignName(code) ?? unmadeOuter(code, name);
}

/** Finds an outer class that the test file cannot make, though it needs one to make an inner class. */
function unmadeOuter(code: string, name: string): SourceError | undefined {
  const text = textIn(code);
  const classes = javaClasses(parser.parse(code).topNode, text);
  const inner = classes.find((each) => each.name === name && isInner(each.node));
  const outer = classes.find((each) => each.name === name.replace(/\.\w+$/, ""));
  if (!inner || !outer) return undefined;
  const takesNothing = outer.constructors.map(({ node }) =>
    /^\(\s*\)$|^[^,]*\.\.\./.test(text(node.getChild("FormalParameters"))),
  );
  if (!outer.isAbstract && (takesNothing.length === 0 || takesNothing.includes(true)))
    return unmadeOuter(code, outer.name);
  const message = `Your code may be right, but to make the inner class ${name}, the test file must first make an object of ${outer.name}, with no arguments. Make the inner class static, or give ${outer.name} such a constructor.`;
  return { message, line: lineAt(code, inner.node) };
}

/** Finds a line that needs an import which the test file must leave out. */
function foreignName(code: string): SourceError | undefined {
  const { parts, isForeign } = outsideParts(parser.parse(code).topNode, textIn(code));
  const rest = blankOut(code, parts);
  const use = descendants(parser.parse(rest).topNode, "TypeName", "Identifier").find(isForeign);
  const message = `${textIn(code)(use)} is imported from outside the JDK, and the test file has only your code.`;
  return use && { message, line: lineAt(code, use) };
}

/**
 * The imports from the rest of the learner's project or from a library such as JUnit, which are not
 * here, and the parts that only those serve: `main`, tests, and annotations.
 */
function outsideParts(
  root: SyntaxNode,
  text: TextOf,
): { parts: SyntaxNode[]; isForeign(node: SyntaxNode): boolean } {
  const imports = root
    .getChildren("ImportDeclaration")
    .filter((node) => !JDK_IMPORT.test(text(node)));
  const own = descendants(root, "Definition").map(text);
  const names = imports
    .map((node) => /(\w*)\s*;/.exec(text(node))?.[1])
    .filter((name) => !["Pair", ...own].includes(name ?? ""));
  const isForeign = (node: SyntaxNode): boolean =>
    names.includes(text(node)) ||
    (names.includes("") && /^[aA]ssert/.test(text(node)) && !own.includes(text(node)));
  const annotations = descendants(root, "MarkerAnnotation", "Annotation");
  const isTest = (method: SyntaxNode): boolean => {
    const name = text(method.getChild("Definition"));
    if (
      name === "main" ||
      /@(Test|Before|After|Parameterized)/.test(text(method.getChild("Modifiers")))
    )
      return true;
    return (
      ![...MOVE_NAMES, "undo"].includes(name) &&
      descendants(method, "TypeName", "Identifier").some(isForeign)
    );
  };
  const tests = descendants(root, "MethodDeclaration").filter(isTest);
  // A method that the rest still calls stays, so that the compiler or `problemIn` can name its line.
  const isCalled = (method: SyntaxNode): boolean =>
    descendants(root, "MethodName").some(
      (call) =>
        text(call) === text(method.getChild("Definition")) &&
        !tests.some(({ from, to }) => from <= call.from && call.to <= to),
    );
  return {
    parts: [...imports, ...annotations, ...tests.filter((method) => !isCalled(method))],
    isForeign,
  };
}
