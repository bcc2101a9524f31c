// Where ticks go in C++, and what may hide a scan from them. C++ copies and compares containers
// with no call in sight, so a container is doubtful wherever it is not merely looked into.

import type { SyntaxNode } from "@lezer/common";
import { ancestors, children, descendants, type TextOf } from "../syntax.js";
import { type Body, bodyAt, type Counting } from "../ticks.js";
import { wordsOf } from "../types.js";
import { CppTypes } from "./types.js";

/** These take constant time on a number, a vector, a deque or a hash table. */
const CONSTANT = wordsOf(`abs min max size length empty at back front top end push_back emplace_back
  pop_back push pop push_front pop_front to_string make_pair make_tuple tie get static_cast assert
  int size_t popcount __builtin_popcount __builtin_popcountll`);
const HASHED = wordsOf("count find contains insert emplace try_emplace erase");
/** These call a lambda for each item that they read. */
const CALLS_LAMBDA = wordsOf("all_of any_of none_of count_if find_if for_each");
const ORDERED = /^(std::)?((multi)?(map|set)|priority_queue)\b/;
const VALUES = /^(Identifier|(Field|Subscript|Call|Pointer|Parenthesized|Conditional)Expression)$/;

export function counting(root: SyntaxNode, text: TextOf): Counting {
  const types = new CppTypes(root, text);
  const isLong = (node: SyntaxNode | null | undefined): boolean =>
    types.isContainer(types.of(node));
  const callsLambda = (call: SyntaxNode | undefined): boolean =>
    CALLS_LAMBDA.has(types.calleeOf(call).name) && !!call?.lastChild?.getChild("LambdaExpression");

  function isConstantCall(call: SyntaxNode): boolean {
    const { name, receiver, isOwn } = types.calleeOf(call);
    const type = types.of(receiver) ?? "";
    if (isOwn || callsLambda(call) || /^(std::)?bitset\b/.test(type)) return true;
    if (ORDERED.test(type)) return /^(size|empty|end)$/.test(name);
    if (name === "begin") return callsLambda(ancestors(call, "CallExpression").at(-1));
    return CONSTANT.has(name) || (HASHED.has(name) && /^(std::)?unordered_/.test(type));
  }

  /** Whether the place of a container in the code copies and compares nothing. */
  function isOnlyLookedAt(node: SyntaxNode): boolean {
    const parent = node.parent as SyntaxNode;
    // A string that is a key, as in `sums[key]`, was doubted when it was built if it could grow.
    const isKey = node.name === "Identifier" && types.of(node)?.endsWith("string");
    if (parent.name === "SubscriptExpression") return parent.from === node.from || !!isKey;
    if (parent.name === "InitDeclarator")
      return parent.from === node.from || parent.firstChild?.name === "ReferenceDeclarator";
    if (parent.name === "ReturnStatement")
      return !!ancestors(node, "FunctionDefinition", "LambdaExpression")
        .at(-1)
        ?.getChild("ReferenceDeclarator");
    if (parent.name === "ArgumentList") {
      const call = parent.parent ?? undefined;
      return (
        types.calleeOf(call).isOwn ||
        callsLambda(call) ||
        (!!isKey && call?.name === "CallExpression")
      );
    }
    if (parent.name === "LambdaCaptureSpecifier")
      return /&\s*$/.test(text(parent).slice(0, node.from - parent.from));
    return (
      /Declarat|^ForRangeLoop$|^ExpressionStatement$/.test(parent.name) || VALUES.test(parent.name)
    );
  }

  function mayScan(node: SyntaxNode): boolean {
    if (VALUES.test(node.name) && isLong(node) && !isOnlyLookedAt(node)) return true;
    if (!node.firstChild && types.macros.includes(text(node))) return true;
    switch (node.name) {
      case "GotoStatement":
        return true;
      case "CallExpression":
        return !isConstantCall(node);
      case "SubscriptExpression":
        return ORDERED.test(types.of(node.firstChild) ?? "");
      case "ParameterDeclaration":
      case "OptionalParameterDeclaration":
      case "ForRangeLoop": {
        // A variable that is no reference is a copy.
        const name = children(node).find(
          ({ name }) => /Identifier$|Declarator$/.test(name) && !name.includes("Type"),
        );
        const type = types.declaredBy(
          name?.name === "StructuredBindingDeclarator" ? name.getChild("Identifier") : name,
        );
        return (
          !/^(Reference|Pointer|Array)/.test(name?.name ?? "") &&
          types.isContainer(type) &&
          !type?.endsWith("string")
        );
      }
      case "Declaration":
        // The parser takes `vector<int> row(n)` for a function.
        return children(node).some((each) => {
          const isBuilt =
            each.name === "FunctionDeclarator" || each.getChild("ArgumentList") !== null;
          return isBuilt && types.isContainer(types.declaredBy(each.firstChild));
        });
      case "ArrayDeclarator":
      case "NewDeclarator":
        return !/\[\d*\]$/.test(text(node)) && ancestors(node, "ParameterList").length === 0;
      case "LambdaCaptureSpecifier":
        return text(node).includes("=");
      default:
        return false;
    }
  }

  function bodyOf(node: SyntaxNode): Body | undefined {
    const body = node.name === "DoStatement" ? node.firstChild?.nextSibling : node.lastChild;
    if (body && /^(For|While|Do)Statement$|^ForRangeLoop$/.test(node.name)) return bodyAt(body);
    const isFunction =
      node.name === "FunctionDefinition" && descendants(node, "FunctionDeclarator").length > 0;
    return body?.name === "CompoundStatement" && (isFunction || node.name === "LambdaExpression")
      ? bodyAt(body)
      : undefined;
  }

  return { tick: "::tester::tick", bodyOf, mayScan };
}
