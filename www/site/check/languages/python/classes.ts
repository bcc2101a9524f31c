// Reads the classes in Python source.

import type { SyntaxNode } from "@lezer/common";
import type { Callable, Declaration, TextOf } from "../syntax.js";
import { ancestors, children, descendants } from "../syntax.js";

const CONSTRUCTORS = ["__init__", "__new__"];

export function pythonClasses(root: SyntaxNode, text: TextOf): Declaration[] {
  const nameOf = (node: SyntaxNode): string => text(node.getChild("VariableName"));
  const isDecorated = (node: SyntaxNode): boolean => node.parent?.name === "DecoratedStatement";

  function member(node: SyntaxNode): Callable {
    const name = nameOf(node);
    const parameters = node.getChild("ParamList");
    // A decorator or an assignment can give a method any signature. The counts include `self`.
    const count = CONSTRUCTORS.includes(name) ? 2 : 4;
    return { name, node, fits: !parameters || isDecorated(node) || accepts(parameters, count) };
  }

  return descendants(root, "ClassDefinition")
    .filter((node) => ancestors(node, "FunctionDefinition").length === 0)
    .map((node) => {
      const members = descendants(node, "FunctionDefinition", "AssignStatement")
        .filter((each) => scopeOf(each)?.from === node.from)
        .map(member);
      const bases = node.getChild("ArgList")?.getChildren("Expression") ?? [];
      return {
        name: [...ancestors(node, "ClassDefinition"), node].map(nameOf).join("."),
        node,
        bases: bases.map(text).filter((base) => base !== "object"),
        constructors: members.filter(({ name }) => CONSTRUCTORS.includes(name)),
        methods: members,
        hasImplicitConstructor: isDecorated(node),
      };
    });
}

function scopeOf(node: SyntaxNode): SyntaxNode | undefined {
  return ancestors(node, "ClassDefinition", "FunctionDefinition").at(-1);
}

/** Whether a function with these parameters can be given `count` arguments by position. */
function accepts(parameters: SyntaxNode, count: number): boolean {
  let [positional, optional, hasRest] = [0, 0, false];
  for (const { name, prevSibling, nextSibling } of children(parameters)) {
    if (name === "*" || name === "**") {
      hasRest = name === "*" && nextSibling?.name === "VariableName";
      break;
    }
    if (name === "AssignOp") optional++;
    if (name === "VariableName" && prevSibling?.name !== "AssignOp") positional++;
  }
  return positional - optional <= count && (hasRest || count <= positional);
}
