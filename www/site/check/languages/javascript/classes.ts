// Reads the classes in JavaScript or TypeScript source: `class`, and a function with a prototype.

import type { SyntaxNode } from "@lezer/common";
import type { Callable, Declaration, TextOf } from "../syntax.js";
import { ancestors, children, descendants, joinParts } from "../syntax.js";

const CLASSES = ["ClassDeclaration", "ClassExpression"];
const FUNCTIONS = ["FunctionDeclaration", "FunctionExpression"];
const MEMBERS = ["MethodDeclaration", "PropertyDeclaration", "Property", "AssignmentExpression"];

export function javascriptClasses(root: SyntaxNode, text: TextOf): Declaration[] {
  /** JavaScript ignores a call's extra arguments, so only too few parameters are wrong. */
  function callable(name: string, node: SyntaxNode, count: number): Callable {
    const list = parametersOf(node);
    const isOpen = !list || list.getChild("Spread") || /\barguments\b/.test(text(node));
    return { name, node, fits: !!isOpen || list.getChildren("VariableDefinition").length >= count };
  }

  /** The members that are defined anywhere in `node`, as `move() {}` or `this.move = …` is. */
  function membersIn(node: SyntaxNode): Callable[] {
    return descendants(node, ...MEMBERS)
      .filter((each) => !each.getChild("static"))
      .filter((each) => each.name !== "Property" || parametersOf(each))
      .map((each) => {
        const key = each.getChild("PropertyDefinition") ?? each.firstChild?.lastChild;
        return callable(text(key), each, text(key) === "constructor" ? 1 : 3);
      });
  }

  function nameOf(node: SyntaxNode): string {
    if (node.name.endsWith("Declaration")) return text(node.getChild("VariableDefinition"));
    if (node.parent?.name === "AssignmentExpression") return text(node.parent.firstChild);
    const variables = node.parent?.getChildren("VariableDefinition") ?? [];
    return text(variables.findLast(({ from }) => from < node.from));
  }

  const isAtTop = (node: SyntaxNode): boolean => ancestors(node, "Block", "ClassBody").length === 0;
  const definitions = descendants(root, ...CLASSES, ...FUNCTIONS)
    .filter((node) => isAtTop(node) && /^(?!.*\.prototype\b)./.test(nameOf(node)))
    .map((node): Declaration => {
      const [name, methods] = [nameOf(node), membersIn(node)];
      const base = node.getChild("extends")?.nextSibling;
      const constructors = CLASSES.includes(node.name)
        ? methods.filter((method) => method.name === "constructor")
        : [callable(name, node, 1)];
      const isAbstract = node.getChild("abstract") !== null;
      return { name, node, bases: base ? [text(base)] : [], constructors, methods, isAbstract };
    });
  // When a name is defined twice, the later definition replaces the earlier one.
  const latest = new Map(definitions.map((definition) => [definition.name, definition]));

  const prototypes = root.getChildren("ExpressionStatement").flatMap((node): Declaration[] => {
    const name = /^(?:Object\.assign\(\s*)?([\w$]+)\.prototype\b/.exec(text(node))?.[1] ?? "";
    const part = { name, node, bases: [], constructors: [], methods: membersIn(node) };
    return latest.has(name) ? [part] : [];
  });
  return joinParts([...latest.values(), ...prototypes]);
}

/** The parameters of a function, or of a member whose value is written as a function. */
function parametersOf(node: SyntaxNode): SyntaxNode | undefined {
  return (
    [node, ...children(node)].map((each) => each.getChild("ParamList")).find(Boolean) ?? undefined
  );
}
