// What each language's reader finds in a syntax tree, and the helpers that the readers share.

import type { SyntaxNode } from "@lezer/common";

/** LeetCode's name, then the names that LeetCode and NeetCode use in Rust, which reserves it. */
export const MOVE_NAMES = ["move", "r#move", "make_a_move", "make_move"];

/** A constructor or a method. */
export interface Callable {
  name: string;
  node: SyntaxNode;
  /** Whether it may suit the judge's call. A reader that cannot tell says that it does. */
  fits: boolean;
}

/** A class or a struct. */
export interface Declaration {
  /** Its name as seen from the top of the file, such as `Outer.Inner` or `games::Board`. */
  name: string;
  node: SyntaxNode;
  /** The classes that it extends, as they are written. */
  bases: string[];
  constructors: Callable[];
  methods: Callable[];
  isAbstract?: boolean;
  /** Whether an earlier definition has the same name, where that is not just another part of it. */
  isRedefined?: boolean;
  /** Whether it may have a constructor that is not written out, as a dataclass does. */
  hasImplicitConstructor?: boolean;
}

/** Gives the source text of a node, or "" for no node. */
export type TextOf = (node: SyntaxNode | null | undefined) => string;

export function textIn(code: string): TextOf {
  return (node) => (node ? code.slice(node.from, node.to) : "");
}

export function children(node: SyntaxNode | null | undefined): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) found.push(child);
  return found;
}

/** The nodes under `root` that have one of `names`, in the order of the source. */
export function descendants(root: SyntaxNode, ...names: string[]): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  root.cursor().iterate((each) => {
    if (names.includes(each.name)) found.push(each.node);
  });
  return found;
}

/** The nodes around `node` that have one of `names`, the outermost first. */
export function ancestors(node: SyntaxNode, ...names: string[]): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  for (let outer = node.parent; outer; outer = outer.parent)
    if (names.includes(outer.name)) found.unshift(outer);
  return found;
}

export const lineAt = (code: string, { from }: SyntaxNode): number =>
  code.slice(0, from).split("\n").length;

/** Turns the text of some nodes into spaces, so that nothing else in `code` moves. */
export function blankOut(
  code: string,
  nodes: ({ from: number; to: number } | null | undefined)[],
): string {
  let edited = code;
  for (const { from, to } of nodes.filter((node) => !!node))
    edited = edited.slice(0, from) + code.slice(from, to).replaceAll(/./g, " ") + edited.slice(to);
  return edited;
}

/** Joins the parts of a class that is written in several places, as Rust's `impl` blocks are. */
export function joinParts(parts: Declaration[]): Declaration[] {
  const joined = new Map<string, Declaration>();
  for (const part of parts) {
    const whole = joined.get(part.name);
    if (!whole) joined.set(part.name, part);
    if (whole && part.isRedefined) Object.assign(whole, { isRedefined: true, node: part.node });
    whole?.bases.push(...part.bases);
    whole?.constructors.push(...part.constructors);
    whole?.methods.push(...part.methods);
  }
  return [...joined.values()];
}
