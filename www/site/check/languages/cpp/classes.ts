// Reads the classes in C++ source. A method that is defined outside its class is declared in it.

import type { SyntaxNode, Tree } from "@lezer/common";
import { parser } from "@lezer/cpp";
import type { Callable, Declaration, TextOf } from "../syntax.js";
import { ancestors, children, descendants } from "../syntax.js";

const CLASSES = ["ClassSpecifier", "StructSpecifier"];
const FIELD_VALUE = /=?\s*\{.*?\}+|=(\(.*?\)|[^,])*/gs;

export const cppParser = {
  /**
   * Lezer's grammar rejects a second initialised field, as in `int a = 0, b = 0;`, and takes `int a{};`
   * for a function. So the values of such fields are parsed as spaces, as is a `;` after a method.
   */
  parse(code: string): Tree {
    const tree = parser.parse(code);
    const stray = descendants(tree.topNode, "FunctionDefinition").find(
      (node) => node.getChild("FunctionDeclarator") && /^\}\s*;/.test(code.slice(node.to - 1)),
    );
    if (stray)
      return cppParser.parse(code.slice(0, stray.to) + code.slice(stray.to).replace(";", " "));
    const field = descendants(tree.topNode, "FieldDeclaration", "FunctionDefinition").find(
      (node) =>
        node.name === "FunctionDefinition"
          ? node.getChild("FieldIdentifier") !== null
          : node.getChild("⚠") !== null && /^[^;(]*[={]/.test(code.slice(node.from)),
    );
    const declaration = field && /^[^;]*/.exec(code.slice(field.from))?.[0];
    const plain = declaration?.replaceAll(FIELD_VALUE, (value) => value.replaceAll(/./g, " "));
    if (!field || !plain || plain === declaration) return tree;
    return cppParser.parse(
      code.slice(0, field.from) + plain + code.slice(field.from + plain.length),
    );
  },
};

export function cppClasses(root: SyntaxNode, text: TextOf): Declaration[] {
  /** An anonymous namespace has no name, and `namespace a::b` has two. */
  const namesOf = (node: SyntaxNode): string[] =>
    children(node)
      .filter(({ name }) => name.endsWith("Identifier"))
      .map(text);

  function callable(node: SyntaxNode, count: number): Callable {
    const list = node.getChild("ParameterList");
    const required = list?.getChildren("ParameterDeclaration").filter((p) => text(p) !== "void");
    const least = required?.length ?? 0;
    const most = least + (list?.getChildren("OptionalParameterDeclaration").length ?? 0);
    const accepts = text(list).includes("...") || (least <= count && count <= most);
    const isVoid = text(node.parent?.getChild("PrimitiveType")) === "void";
    return { name: text(node.firstChild), node, fits: accepts && !isVoid };
  }

  return descendants(root, ...CLASSES)
    .filter((node) => node.getChild("FieldDeclarationList") && namesOf(node).length > 0)
    .filter((node) => ancestors(node, "FunctionDefinition").length === 0)
    .map((node) => {
      const functions = descendants(node, "FunctionDeclarator").filter(
        (each) => ancestors(each, ...CLASSES, "CompoundStatement").at(-1)?.from === node.from,
      );
      const path = [...ancestors(node, "NamespaceDefinition", ...CLASSES), node].flatMap(namesOf);
      const name = path.join("::");
      const clause = node.getChild("BaseClassClause");
      return {
        name,
        node,
        bases: clause ? descendants(clause, "TypeIdentifier").map(text) : [],
        constructors: functions
          .filter((each) => text(each.firstChild) === name.split("::").at(-1))
          .map((each) => callable(each, 1)),
        methods: functions.map((each) => callable(each, 3)),
        // A pure virtual function ends with `= 0`.
        isAbstract: functions.some(({ parent }) => /^virtual\b.*=\s*0\s*;$/s.test(text(parent))),
        // Since C++20, `Game(n)` sets the first member of a plain struct.
        hasImplicitConstructor: node.name === "StructSpecifier",
      };
    });
}

/** Whether `node` is in a function's body, where a macro can put an error that loses no member. */
export function isInBody(node: SyntaxNode): boolean {
  const blocks = ancestors(node, "CompoundStatement");
  return blocks.some(({ parent }) => parent?.name === "FunctionDefinition");
}
