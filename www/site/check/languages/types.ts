// Just enough knowledge of a compiled language's types to tell a number from a collection. A type
// is its text, such as `vector<vector<int>>`.

import type { SyntaxNode } from "@lezer/common";

export interface Variable {
  name: string;
  /** Where it can be used. A field or a global has no scope. */
  scope?: SyntaxNode | null;
  /** Where its declaration ends. */
  from: number;
  type(): string | undefined;
}

/** The type of the variable that `name` means `at` some node, or without a node, of that field. */
export function typeOfName(
  variables: Variable[],
  name: string,
  at?: SyntaxNode,
): string | undefined {
  const named = variables.filter((each) => each.name === name);
  const local = named.findLast(
    ({ scope, from }) => scope && at && from <= at.from && at.to <= scope.to,
  );
  if (local) return local.type();
  // Fields of several classes may share a name. The longest type is the likeliest to be a collection.
  const fields = named.flatMap(({ scope, type }) => (scope ? [] : (type() ?? [])));
  return fields.toSorted((a, b) => b.length - a.length)[0];
}

/** The type of a collection's items, or of a map's values. */
export function elementOf(type: string | undefined): string | undefined {
  const bare = type?.replaceAll(/&|\b(const|mut)\b/g, "").trim();
  const inArray = /^(.*)(?:\[\]|\*)$|^\[(.*?)(?:;[^\]]*)?\]$/.exec(bare ?? "");
  if (inArray) return inArray[1] ?? inArray[2];
  const [, outer = "", inside] = /^([^<]*)<(.*)>$/s.exec(bare ?? "") ?? [];
  if (inside === undefined) return bare;
  let depth = 0;
  const marked = inside.replaceAll(/[<>(),]/g, (sign) => {
    depth += Number("<(".includes(sign)) - Number(">)".includes(sign));
    return sign === "," && depth === 0 ? "\n" : sign;
  });
  return marked.split("\n")[/map/i.test(outer) ? 1 : 0]?.trim();
}

/** The words of a list that is written as one text. */
export const wordsOf = (text: string): Set<string> => new Set(text.trim().split(/\s+/));
