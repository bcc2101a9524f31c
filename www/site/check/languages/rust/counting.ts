// Where ticks go in Rust, and what may hide a scan from them.

import type { SyntaxNode } from "@lezer/common";
import { ancestors, children, descendants, type TextOf } from "../syntax.js";
import { type Body, bodyAt, type Counting } from "../ticks.js";
import { elementOf, typeOfName, type Variable, wordsOf } from "../types.js";

/** These take constant time on a number, an option, a vector or a hash table. */
const CONSTANT =
  wordsOf(`abs unsigned_abs signum pow count_ones wrapping_add wrapping_sub len is_empty
  get get_mut contains_key entry or_insert or_default push pop push_back pop_back unwrap unwrap_or expect
  is_some is_none iter iter_mut into_iter enumerate rev copied try_into try_from Some Ok Err`);
/** These call a closure for each item that they read. */
const CALLS_CLOSURE = wordsOf(`all any filter map find position for_each fold take_while and_modify
  or_insert_with map_or is_some_and`);
/** With one of these in the file, `get` or `push` may not take constant time. */
const ORDERED = /^(BTree(Map|Set)|LinkedList|BinaryHeap)$/;
const NUMBER = /^[& ]*(mut )?([iuf]\d+|[iu]size|bool|char)$/;
const COLLECTION = /\b(Vec|VecDeque|Hash(Map|Set)|String)\b|\[[^;]*\]/;
const SCOPES = ["Block", "FunctionItem", "ClosureExpression", "ForExpression"];

export function counting(root: SyntaxNode, text: TextOf): Counting {
  // A function with no ticks, such as a `const fn`, is no better known than a library's.
  const functions = descendants(root, "FunctionItem")
    .filter(bodyOf)
    .map((node) => text(node.getChild("BoundIdentifier")));
  const structs = descendants(root, "StructItem", "EnumItem").map((node) =>
    text(node.getChild("TypeIdentifier")),
  );
  const hasOrdered = descendants(root, "TypeIdentifier", "ScopeIdentifier").some(
    (node) => ORDERED.test(text(node)) && ancestors(node, "UseDeclaration").length === 0,
  );
  const partsOf = (node: SyntaxNode | null | undefined): SyntaxNode[] =>
    children(node).filter(({ name }) => /^[A-Z]/.test(name) && !name.endsWith("Comment"));

  const variables = descendants(root, "BoundIdentifier", "FieldIdentifier").flatMap(
    (node): Variable[] => {
      const holder = ancestors(
        node,
        "LetDeclaration",
        "Parameter",
        "FieldDeclaration",
        "ForExpression",
      ).at(-1);
      const [pattern, next] = partsOf(holder).filter(({ name }) => name !== "Vis");
      if (!holder || !pattern || node.from >= pattern.to) return [];
      function type(): string | undefined {
        if (holder?.getChild(":")) return pattern?.name === "TuplePattern" ? undefined : text(next);
        if (holder?.name === "ForExpression")
          return pattern?.name === "TuplePattern" ? undefined : elementOf(typeOf(next));
        if (pattern?.name !== "TuplePattern") return typeOf(next);
        const place = partsOf(pattern).findIndex(({ to }) => node.to <= to);
        return next?.name === "TupleExpression" ? typeOf(partsOf(next)[place]) : undefined;
      }
      const scope =
        holder.name === "FieldDeclaration" ? undefined : ancestors(node, ...SCOPES).at(-1);
      return [{ name: text(node), scope, from: next?.to ?? node.to, type }];
    },
  );

  function typeOf(node: SyntaxNode | null | undefined): string | undefined {
    const parts = partsOf(node);
    switch (node?.name) {
      case "Identifier":
        return typeOfName(variables, text(node), node);
      case "FieldExpression":
        return typeOfName(variables, text(node.lastChild));
      case "IndexExpression":
        return parts[1]?.name === "RangeExpression"
          ? typeOf(parts[0])
          : elementOf(typeOf(parts[0]));
      case "CallExpression": {
        const { name, receiver } = calleeOf(node);
        if (/^(len|count|sum|\w*abs)$/.test(name)) return "i32";
        return /^(get|entry)/.test(name)
          ? elementOf(typeOf(receiver))
          : /^(or_|unwrap|iter)/.test(name)
            ? typeOf(receiver)
            : undefined;
      }
      case "IfExpression":
        return typeOf(parts[1]);
      default:
        if (
          /^(Reference|Unary|Parenthesized)Expression$|^(Block|ExpressionStatement)$/.test(
            node?.name ?? "",
          )
        )
          return typeOf(parts.at(-1));
        return /^(Integer|Boolean|Char|(TypeCast|Binary|Range)Expression)$/.test(node?.name ?? "")
          ? "i32"
          : undefined;
    }
  }

  function calleeOf(call: SyntaxNode): {
    name: string;
    receiver?: SyntaxNode | null;
    path: string;
  } {
    const callee =
      call.firstChild?.name === "GenericFunction" ? call.firstChild.firstChild : call.firstChild;
    const receiver = callee?.name === "FieldExpression" ? callee.firstChild : undefined;
    const [, path = "", name = ""] = /(?:(\w+)::)?(?:r#)?(\w*)$/.exec(text(callee)) ?? [];
    return { name, receiver, path };
  }

  /** Whether a chain of calls starts from `[a, b]`, or has had a closure count its items. */
  function isBounded(node: SyntaxNode | null | undefined): boolean {
    if (node?.name !== "CallExpression") return node?.name === "ArrayExpression";
    const { name, receiver } = calleeOf(node);
    return CALLS_CLOSURE.has(name) || isBounded(receiver);
  }

  function isConstantCall(call: SyntaxNode): boolean {
    const { name, receiver, path } = calleeOf(call);
    const [type, args] = [typeOf(receiver) ?? "", partsOf(call.getChild("ArgList"))];
    const owner =
      receiver?.name === "self" ? "Self" : receiver ? type.replace(/^[& ]*(mut )?/, "") : path;
    const isClosure = !receiver && !path && variables.some((each) => each.name === name);
    if (isClosure) return true;
    if (
      ["Self", ...structs, ...(receiver ? [] : [""])].includes(owner) &&
      (functions.includes(name) || /^[A-Z]/.test(name))
    )
      return true;
    if (CALLS_CLOSURE.has(name)) return args.at(-1)?.name === "ClosureExpression";
    if (hasOrdered || /\bVec\b/.test(typeOf(args[0]) ?? "")) return false;
    if (/^(insert|remove|contains)$/.test(name) && /^[& ]*(mut )?Hash/.test(type)) return true;
    if (name === "contains")
      return receiver?.name === "ArrayExpression" || /^\(.*\.\..*\)$/.test(text(receiver));
    if (/^(min|max|clone|from|into)$/.test(name) && NUMBER.test(receiver ? type : path))
      return true;
    return (
      CONSTANT.has(name) || (/^(count|sum|min|max|collect)$/.test(name) && isBounded(receiver))
    );
  }

  function mayScan(node: SyntaxNode): boolean {
    if (node.name === "CallExpression") return !isConstantCall(node);
    // A macro's arguments are not parsed, so only the plainest are trusted.
    if (node.name === "MacroInvocation")
      return !/^(panic|unreachable)!|^(vec|format|assert|matches)!.(?!.*(;.|:\?|\w\(|self\.\w+ *[=!]=))/s.test(
        text(node),
      );
    if (node.name !== "BinaryExpression" && node.name !== "AssignmentExpression") return false;
    const [left, operator, right] = children(node);
    const types = [typeOf(left) ?? "", typeOf(right) ?? ""];
    if (operator?.name === "CompareOp") return !types.some((type) => NUMBER.test(type));
    return text(operator) !== "=" && types.some((type) => COLLECTION.test(type));
  }

  function bodyOf(node: SyntaxNode): Body | undefined {
    const body = node.lastChild;
    // The driver's `tick` cannot be called while the compiler works out a constant.
    const around = [...ancestors(node, "FunctionItem", "ConstItem", "StaticItem"), node];
    if (!body || around.some((each) => each.getChild("const") || each.name === "StaticItem"))
      return undefined;
    if (body.name === "Block" && body.getChild("InnerAttribute")) return undefined;
    if (node.name === "ClosureExpression")
      return body.name === "Block" ? bodyAt(body) : { node: body };
    return body.name === "Block" && /^(FunctionItem|(For|While|Loop)Expression)$/.test(node.name)
      ? bodyAt(body)
      : undefined;
  }

  return { tick: "crate::tick", bodyOf, mayScan };
}
