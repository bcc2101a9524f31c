// Where ticks go in Java, and what may hide a scan from them.

import type { SyntaxNode } from "@lezer/common";
import { ancestors, children, descendants, type TextOf } from "../syntax.js";
import { type Body, bodyAt, type Counting } from "../ticks.js";
import { elementOf, typeOfName, type Variable, wordsOf } from "../types.js";
import { JAVA_TYPES } from "./classes.js";

/** These take constant time on a number, an array list, a deque or a hash table. */
const CONSTANT =
  wordsOf(`abs min max sum signum floorMod intValue ordinal size isEmpty length charAt
  get set put putIfAbsent getOrDefault containsKey merge compute computeIfAbsent add push pop peek
  poll offer addLast addFirst removeLast pollLast peekLast getLast getKey getValue stream range
  values keySet entrySet bitCount requireNonNull`);
/** These call a lambda for each item that they read, and use its value. */
const CALLS_LAMBDA = wordsOf("allMatch anyMatch noneMatch filter map mapToInt mapToObj takeWhile");
/** With one of these in the file, `get` or `add` may not take constant time. */
const ORDERED =
  /^(Tree(Map|Set)|LinkedList|PriorityQueue|CopyOnWrite\w+|ConcurrentSkip\w+|BigInteger)$/;
const COLLECTION = /(List|Set|Map|Deque|Queue|Stack|Vector|Collection|Builder|Buffer)\b(?!.*\[\]$)/;
const STATEMENTS = /^(MethodInvocation|(Assignment|Update|ObjectCreation)Expression)$/;
const SCOPES = [
  "Block",
  "ConstructorBody",
  "MethodDeclaration",
  "ConstructorDeclaration",
  "ForStatement",
  "EnhancedForStatement",
  "LambdaExpression",
];

export function counting(root: SyntaxNode, text: TextOf): Counting {
  const namesOf = (...kinds: string[]): string[] =>
    descendants(root, ...kinds).map((node) => text(node.getChild("Definition")));
  const classes = namesOf(...JAVA_TYPES);
  const methods = namesOf("MethodDeclaration", "RecordComponent");
  const hasOrdered = descendants(root, "TypeName").some((node) => ORDERED.test(text(node)));

  const variables = descendants(root, "Definition").map((node): Variable => {
    const holder = node.parent as SyntaxNode;
    const declaration = holder.name === "VariableDeclarator" ? holder.parent : holder;
    const written = text(children(declaration).find(({ name }) => /Type(Name)?$|^var$/.test(name)));
    const value = (): string | undefined =>
      typeOf(children(holder).findLast(({ name }) => name !== ")"));
    const inferred = (): string | undefined =>
      holder.name === "ForSpec" ? elementOf(value()) : value();
    const isMember = /^(Field|Method)Declaration$/.test(declaration?.name ?? "");
    return {
      name: text(node),
      scope: isMember ? undefined : ancestors(node, ...SCOPES).at(-1),
      from: holder.name === "LambdaExpression" ? node.to : holder.to,
      type: () =>
        written === "var" ? inferred() : written + text(holder.getChild("Dimension")) || undefined,
    };
  });

  function typeOf(node: SyntaxNode | null | undefined): string | undefined {
    if (node?.name === "Identifier") return typeOfName(variables, text(node), node);
    if (node?.name === "FieldAccess") return typeOfName(variables, text(node.lastChild));
    if (node?.name === "ArrayAccess") return elementOf(typeOf(node.firstChild));
    if (node?.name === "ObjectCreationExpression") return text(node.firstChild?.nextSibling);
    if (node?.name !== "MethodInvocation") return undefined;
    const { name, receiver } = partsOf(node);
    const isLookup = receiver && /^(get|compute|merge|peek|po)/.test(name);
    return isLookup ? elementOf(typeOf(receiver)) : typeOfName(variables, name);
  }

  const partsOf = (
    call: SyntaxNode,
  ): { name: string; receiver?: SyntaxNode | null; args: SyntaxNode[] } => ({
    name: text(call.getChild("MethodName")),
    receiver: call.getChild(".") && call.firstChild,
    args: children(call.getChild("ArgumentList")).filter(({ name }) => /\w/.test(name)),
  });

  function isConstantCall(call: SyntaxNode): boolean {
    const {
      name,
      receiver,
      args: [first, second],
    } = partsOf(call);
    const type = typeOf(receiver) ?? text(receiver);
    if (
      methods.includes(name) &&
      ["", "this", "super", ...classes].includes(type.replace(/<.*/s, ""))
    )
      return true;
    if (hasOrdered || COLLECTION.test(typeOf(first) ?? ""))
      return CALLS_LAMBDA.has(name) || name === "stream";
    if (CALLS_LAMBDA.has(name) || name === "forEach")
      return first !== undefined && isCounted(first);
    if (/^(count|sum|findAny|findFirst)$/.test(name) && !first)
      return receiver?.name === "MethodInvocation" && CALLS_LAMBDA.has(partsOf(receiver).name);
    if (name === "contains" || name === "remove")
      return /^\w*(Set|Map)</.test(type) || /\.size\(\) *- *1$/.test(text(first));
    if (name === "equals") return /^(Integer|Long|Character|Boolean)$/.test(type);
    return CONSTANT.has(name) && !(name === "add" && second) && !/Builder|Buffer/.test(type);
  }

  /** Whether each call of this argument makes a tick. */
  const isCounted = (node: SyntaxNode): boolean =>
    node.name === "MethodReference"
      ? methods.includes(text(node.lastChild))
      : bodyOf(node) !== undefined;

  function bodyOf(node: SyntaxNode): Body | undefined {
    const body = node.name === "DoStatement" ? node.firstChild?.nextSibling : node.lastChild;
    if (!body) return undefined;
    if (body.name === "ConstructorBody")
      return {
        node: body,
        start: body.getChild("ExplicitConstructorInvocation")?.to ?? body.from + 1,
      };
    if (/^((Enhanced)?For|While|Do)Statement$/.test(node.name)) return bodyAt(body);
    if (body.name === "Block" && /^(MethodDeclaration|LambdaExpression)$/.test(node.name))
      return bodyAt(body);
    // A lambda such as `x -> f(x)` may return nothing, and `return f(x)` would then not compile.
    const call = node.parent?.parent;
    const isValueUsed = call?.name === "MethodInvocation" && CALLS_LAMBDA.has(partsOf(call).name);
    const hasValue =
      !STATEMENTS.test(body.name) || (isValueUsed && !methods.includes(partsOf(call).name));
    return node.name === "LambdaExpression" && hasValue ? { node: body, returns: true } : undefined;
  }

  function mayScan(node: SyntaxNode): boolean {
    switch (node.name) {
      case "MethodInvocation":
        return !isConstantCall(node);
      case "MethodReference":
        return !isCounted(node) && !CONSTANT.has(text(node.lastChild));
      case "ArrayCreationExpression":
        return node.getChildren("Dimension").some((each) => !/^\[\d*\]$/.test(text(each)));
      case "ObjectCreationExpression": {
        const isOwn = ["Pair", ...classes].includes(typeOf(node)?.replace(/<.*/s, "") ?? "");
        return !isOwn && !/^\(\d*\)$/.test(text(node.getChild("ArgumentList")));
      }
      case "BinaryExpression":
      case "AssignmentExpression": {
        // Joining text copies it, and writes out any collection.
        const isLong = (type = ""): boolean => type === "String" || COLLECTION.test(type);
        const [left, operator, right] = children(node);
        return text(operator).startsWith("+") && (isLong(typeOf(left)) || isLong(typeOf(right)));
      }
      default:
        return false;
    }
  }

  return { tick: "Tester348.tick", bodyOf, mayScan };
}
