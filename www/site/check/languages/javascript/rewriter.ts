// Adds calls of a Probe to a script. No line is added, so every line keeps its number.

import {
  type AnyNode,
  type CallExpression,
  type ClassBody,
  type Function as FunctionNode,
  type NewExpression,
  parse,
} from "acorn";
import { fullAncestor } from "acorn-walk";
import MagicString from "magic-string";
import { isFunction, namesIn } from "./scope.js";

/** The name under which the instrumented script expects its Probe. */
export const PROBE = "$probe348";
const FRAME = "$frame348";

/** Statements that do nothing themselves, and so are no step. */
const INERT = /^(Block|Empty|Try)Statement$|^FunctionDeclaration$/;
const LOOP = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;

const lineOf = (node: AnyNode): number => node.loc?.start.line ?? 0;

/** Returns the instrumented script, and the lines that cannot run without making a step. */
export function instrument(script: string): { script: string; lines: number[] } {
  const tree = parse(script, { ecmaVersion: "latest", locations: true, preserveParens: true });
  const editor = new Instrumenter(script);
  // The walk visits children first, so a parent's text goes around that of its children.
  fullAncestor(tree, (node, _, ancestors) => editor.visit(node as AnyNode, ancestors as AnyNode[]));
  return { script: editor.text.toString(), lines: [...editor.lines] };
}

class Instrumenter {
  readonly text: MagicString;
  readonly lines = new Set<number>();

  constructor(script: string) {
    this.text = new MagicString(script);
  }

  /** `ancestors` ends with `node` itself. */
  visit(node: AnyNode, ancestors: AnyNode[]): void {
    if (node.type === "ClassBody") this.#classBody(node);
    else if (isFunction(node)) this.#function(node, ancestors);
    else if (!ancestors.some(isFunction)) return;
    else if (/Statement$|Declaration$/.test(node.type)) this.#statement(node, ancestors);
    else if (node.type === "NewExpression" || isArrayCall(node))
      this.#pass("whole", sourceOfSet(node) ?? node);
    else if (node.type === "SpreadElement") this.#pass("whole", node.argument);
    else if (node.type === "VariableDeclarator" && node.init && hasRest(node.id))
      this.#pass("whole", node.init);
    else if (node.type === "AssignmentExpression" && hasRest(node.left))
      this.#pass("whole", node.right);
    else if (node.type === "AssignmentExpression" && node.operator !== "=")
      this.#pass("operand", node);
    else if (node.type === "BinaryExpression" && node.operator !== "in") {
      this.#pass("operand", node.left);
      this.#pass("operand", node.right);
    }
  }

  #function(node: AnyNode & FunctionNode, ancestors: AnyNode[]): void {
    const { body } = node;
    const name = JSON.stringify(nameOf(node, ancestors.at(-2)));
    const enter = `;const ${FRAME} = ${PROBE}.enter(${name}, ${lineOf(node)}, ${scope(ancestors)});`;
    if (body.type !== "BlockStatement") {
      this.#wrap(body, `{${enter}return ${PROBE}.leave(${at(lineOf(body), ancestors)}, `, ")}");
      return;
    }
    // A directive, such as "use strict", counts only at the very start of a body.
    const directive = body.body.findLast((statement) => "directive" in statement);
    this.text.appendLeft(directive?.end ?? body.start + 1, enter);
    const end = at(body.loc?.end.line ?? 0, [...ancestors, body]);
    this.text.prependRight(body.end - 1, `;${PROBE}.leave(${end});`);
    const parent = ancestors.at(-2);
    if (parent?.type === "MethodDefinition") this.#noteLine(parent);
  }

  #statement(node: AnyNode, ancestors: AnyNode[]): void {
    const here = at(lineOf(node), ancestors);
    if (node.type === "IfStatement") {
      this.#wrap(node.consequent, "{", "}");
      if (node.alternate) this.#wrap(node.alternate, "{", "}");
    } else if (isLoop(node)) {
      this.#wrap(node.body, `{${PROBE}.turn(${here});`, "}");
    } else if (node.type === "ReturnStatement") {
      if (node.argument) this.#wrap(node.argument, ` ${PROBE}.leave(${here}, (`, "))");
      else this.text.appendLeft(node.start + "return".length, ` ${PROBE}.leave(${here});`);
    }

    const parent = ancestors.at(-2) as AnyNode;
    // Nothing may come between a label and its loop, or stand in a loop's heading.
    const isBound = parent.type === "LabeledStatement" || (isLoop(parent) && parent.body !== node);
    if (isBound || INERT.test(node.type) || "directive" in node) return;
    this.text.prependRight(
      node.start,
      `${PROBE}.line(${at(lineOf(node), ancestors.slice(0, -1))});`,
    );
    this.#noteLine(node);
  }

  #classBody({ body, start }: ClassBody): void {
    const readers = body.flatMap((member) =>
      member.type === "PropertyDefinition" && member.key.type === "PrivateIdentifier"
        ? [`"#${member.key.name}": (object) => object.#${member.key.name}`]
        : [],
    );
    if (readers.length > 0)
      this.text.appendLeft(start + 1, `static { ${PROBE}.privates({ ${readers} }); }`);
  }

  /** A node that follows other code on its line says nothing of whether that code ran. */
  #noteLine(node: AnyNode): void {
    const before = this.text.original.slice(node.start - (node.loc?.start.column ?? 0), node.start);
    if (/^[\s}]*(else\s*)?$/.test(before)) this.lines.add(lineOf(node));
  }

  #pass(hook: "whole" | "operand", node: AnyNode): void {
    if (node.type !== "Literal") this.#wrap(node, ` ${PROBE}.${hook}(`, ")");
  }

  #wrap({ start, end }: AnyNode, before: string, after: string): void {
    this.text.prependRight(start, before).appendLeft(end, after);
  }
}

/** `Array(n)` makes an array even without `new`. */
function isArrayCall(node: AnyNode): node is CallExpression {
  return (
    node.type === "CallExpression" &&
    node.callee.type === "Identifier" &&
    node.callee.name === "Array"
  );
}

/** `new Set(row)` costs the length of `row`, which the size of the result does not tell. */
function sourceOfSet({
  callee,
  arguments: [first],
}: NewExpression | CallExpression): AnyNode | undefined {
  const isSet = callee.type === "Identifier" && ["Set", "Map"].includes(callee.name);
  return isSet && first?.type !== "SpreadElement" ? first : undefined;
}

/** Whether a pattern copies any number of items, as `[first, ...rest]` does. */
function hasRest(pattern: AnyNode): boolean {
  const parts =
    "elements" in pattern ? pattern.elements : "properties" in pattern ? pattern.properties : [];
  return parts.at(-1)?.type === "RestElement";
}

function isLoop(node: AnyNode): node is AnyNode & { body: AnyNode } {
  return LOOP.test(node.type);
}

/** The arguments that tell a Probe where the code is. */
function at(line: number, ancestors: AnyNode[]): string {
  return `${FRAME}, ${line}, ${scope(ancestors)}`;
}

/** The source of a `Scope`. */
function scope(ancestors: AnyNode[]): string {
  return `() => ({ ${["this", ...namesIn(ancestors)].map((name) => `${name}: () => ${name}`)} })`;
}

/** A function's own name, or that of the method, variable or property that it is given to. */
function nameOf(node: FunctionNode, parent: AnyNode | undefined): string {
  let target: AnyNode | null | undefined = node.id;
  if (parent && "key" in parent) target ??= parent.key;
  if (parent?.type === "VariableDeclarator") target ??= parent.id;
  if (parent?.type === "AssignmentExpression") target ??= parent.left;
  if (target?.type === "MemberExpression") target = target.property;
  if (target?.type === "PrivateIdentifier") return `#${target.name}`;
  return target?.type === "Identifier" ? target.name : "";
}
