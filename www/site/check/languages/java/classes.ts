// Reads the classes in Java source.

import type { SyntaxNode } from "@lezer/common";
import type { Callable, Declaration, TextOf } from "../syntax.js";
import { ancestors, children, descendants } from "../syntax.js";

export const JAVA_TYPES = [
  "ClassDeclaration",
  "RecordDeclaration",
  "InterfaceDeclaration",
  "EnumDeclaration",
];

export function javaClasses(root: SyntaxNode, text: TextOf): Declaration[] {
  const nameOf = (node: SyntaxNode): string => text(node.getChild("Definition"));

  function callable(node: SyntaxNode, count: number): Callable {
    const list = node.getChild("FormalParameters") ?? node.getChild("RecordHeader");
    const fixed = children(list).filter(({ name }) => /^(FormalP|RecordComp)/.test(name)).length;
    const accepts = list?.getChild("SpreadParameter") ? fixed <= count : fixed === count;
    return { name: nameOf(node), node, fits: accepts && !node.getChild("void") };
  }

  return descendants(root, ...JAVA_TYPES)
    .filter((node) => ancestors(node, "Block", "ConstructorBody").length === 0)
    .map((node) => {
      const members = (name: string): SyntaxNode[] => node.lastChild?.getChildren(name) ?? [];
      const header = node.name === "RecordDeclaration" ? [node] : [];
      const clauses = children(node).filter(({ name }) => name.startsWith("Super"));
      return {
        name: [...ancestors(node, ...JAVA_TYPES), node].map(nameOf).join("."),
        node,
        bases: clauses.flatMap((clause) => descendants(clause, "TypeName")).map(text),
        constructors: [...members("ConstructorDeclaration"), ...header].map((c) => callable(c, 1)),
        methods: members("MethodDeclaration").map((method) => callable(method, 3)),
        isAbstract: /^(Interface|Enum)/.test(node.name) || modifier(node, "abstract") !== undefined,
      };
    });
}

export function modifier(node: SyntaxNode, keyword: string): SyntaxNode | undefined {
  return node.getChild("Modifiers")?.getChild(keyword) ?? undefined;
}

/** Whether a nested class needs an object of the class around it. */
export function isInner(node: SyntaxNode): boolean {
  const isNested = node.name === "ClassDeclaration" && node.parent?.name === "ClassBody";
  return isNested && !modifier(node, "static");
}
