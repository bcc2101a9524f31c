// Finds the variables that are in reach at a place in a syntax tree.

import type { AnyNode, Function as FunctionNode, Pattern } from "acorn";
import { recursive } from "acorn-walk";

export function isFunction(node: AnyNode): node is AnyNode & FunctionNode {
  return node.type.includes("Function");
}

/** The names that the functions and blocks in `ancestors` declare, the outermost first. */
export function namesIn(ancestors: AnyNode[]): string[] {
  const inFunctions = ancestors.slice(ancestors.findIndex(isFunction));
  return [...new Set(inFunctions.flatMap(declaredBy).flatMap(boundBy))];
}

function declaredBy(node: AnyNode | null | undefined): Pattern[] {
  if (node && isFunction(node)) return [...node.params, ...hoistedFrom(node.body)];
  const declared = (child: AnyNode | null | undefined): Pattern[] =>
    child?.type === "VariableDeclaration" ? child.declarations.map(({ id }) => id) : [];
  switch (node?.type) {
    case "BlockStatement":
      return node.body.flatMap(declared);
    case "SwitchCase":
      return node.consequent.flatMap(declared);
    case "ForStatement":
      return declared(node.init);
    case "ForInStatement":
    case "ForOfStatement":
      return declared(node.left);
    case "CatchClause":
      return node.param ? [node.param] : [];
    default:
      return [];
  }
}

/** A `var` belongs to its whole function, wherever it is written. */
function hoistedFrom(body: AnyNode): Pattern[] {
  const patterns: Pattern[] = [];
  recursive(body, undefined, {
    Function() {},
    VariableDeclaration({ kind, declarations }) {
      if (kind === "var") patterns.push(...declarations.map(({ id }) => id));
    },
  });
  return patterns;
}

function boundBy(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "ArrayPattern":
      return pattern.elements.flatMap(boundBy);
    case "ObjectPattern":
      return pattern.properties.flatMap((part) => boundBy("value" in part ? part.value : part));
    case "AssignmentPattern":
      return boundBy(pattern.left);
    case "RestElement":
      return boundBy(pattern.argument);
    default:
      return [];
  }
}
