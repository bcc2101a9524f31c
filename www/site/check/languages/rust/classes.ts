// Reads the types in Rust source, from their `impl` blocks.

import type { SyntaxNode } from "@lezer/common";
import type { Callable, Declaration, TextOf } from "../syntax.js";
import { ancestors, children, descendants, joinParts } from "../syntax.js";

export function rustClasses(root: SyntaxNode, text: TextOf): Declaration[] {
  const nameOf = (node: SyntaxNode): string => text(node.getChild("BoundIdentifier"));

  function callable(node: SyntaxNode): Callable {
    const name = nameOf(node);
    const list = children(node.getChild("ParamList"));
    const count = list.filter((each) => each.name.endsWith("Parameter")).length;
    // The move method's four parameters include `self`.
    return { name, node, fits: count === (name === "new" ? 1 : 4) && !!node.getChild("->") };
  }

  const parts = descendants(root, "StructItem", "ImplItem", "TraitItem")
    .filter((node) => ancestors(node, "Block").length === 0)
    .map((node): Declaration => {
      // `impl Trait for Type` names two types, and every other item names one.
      const types = children(node)
        .filter(({ name }) => /^(GenericType|(Scoped)?TypeIdentifier)$/.test(name))
        .map((type) => text(type).replace(/<.*/s, ""));
      const body = node.getChild("DeclarationList");
      const methods = body ? descendants(body, "FunctionItem").map(callable) : [];
      return {
        name: [...ancestors(node, "ModItem").map(nameOf), types.at(-1)].join("::"),
        node,
        bases: types.slice(0, -1),
        constructors: methods.filter(({ name }) => name === "new"),
        methods,
        isAbstract: node.name === "TraitItem",
      };
    });
  const structs = parts.filter(({ node }) => node.name === "StructItem");
  for (const [at, struct] of structs.entries())
    struct.isRedefined = structs.slice(0, at).some(({ name }) => name === struct.name);
  return joinParts(parts);
}
