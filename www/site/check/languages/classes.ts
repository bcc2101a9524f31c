// Finds the classes that can be tested in a learner's file, whatever they are called.

import type { SyntaxNode } from "@lezer/common";
import type { SolutionClass, Support } from "./support.js";
import { type Declaration, descendants, lineAt, MOVE_NAMES, textIn } from "./syntax.js";

const USUAL_NAME = "TicTacToe";

/** Lists the classes that have a move method. The first is the one to test by default. */
export function findClasses(support: Support, code: string): SolutionClass[] {
  const root = support.parser.parse(code).topNode;
  const declared = support.declarations(root, textIn(code));
  // When a name is defined twice, Python keeps the later class.
  const all = [...new Map(declared.map((each) => [each.name, each])).values()];
  // A tree with errors may have lost a member, so the language itself is left to object.
  const isSound = descendants(root, "⚠").every((error) => support.isHarmless?.(error));

  const found = all.flatMap((declaration): SolutionClass[] => {
    const family = familyOf(declaration, all);
    const methods = family.flatMap(({ methods }) => methods);
    const moves = MOVE_NAMES.flatMap((wanted) => methods.filter(({ name }) => name === wanted));
    const move = moves.find(({ fits }) => fits) ?? moves[0];
    if (!move || declaration.isAbstract) return [];

    const { name, node, constructors } = declaration;
    const ancestors = family.slice(1).map((each) => each.name);
    const hasUndo = methods.some(({ name }) => name === "undo");
    const solution = { name, method: move.name, line: lineAt(code, node), ancestors, hasUndo };
    const refuse = (message: string, at: SyntaxNode): SolutionClass[] => [
      isSound ? { ...solution, problem: { message, line: lineAt(code, at) } } : solution,
    ];
    const [rightConstructor, rightMove] = support.signatures(shortName(name), move.name);
    if (!takesSize(declaration)) {
      const need = "needs a constructor that takes the board's size";
      return refuse(
        `${shortName(name)} ${need}: ${rightConstructor}`,
        constructors[0]?.node ?? node,
      );
    }
    const need = "must take a row, a column and a player, and return the winner or 0";
    return move.fits ? [solution] : refuse(`${move.name} ${need}: ${rightMove}`, move.node);
  });

  const rank = ({ name, problem }: SolutionClass): number => {
    if (shortName(name) === USUAL_NAME) return 0;
    if (problem) return 3;
    return found.some(({ ancestors }) => ancestors.includes(name)) ? 2 : 1;
  };
  // Beside a TicTacToe whose move was not found, a class with the wrong signatures is a helper.
  const hasUsual = all.some(({ name }) => name === USUAL_NAME);
  if (hasUsual && found.every((each) => rank(each) === 3)) return [];
  return found.toSorted((a, b) => rank(a) - rank(b));
}

/** LeetCode's names, for a file with no class in sight. A macro or a trick may still define them. */
export function assumedClass({ moveName }: Support): SolutionClass {
  return { name: USUAL_NAME, method: moveName, ancestors: [] };
}

/** A class's name without the classes, namespaces or modules around it. */
export function shortName(name: string): string {
  return name.split(/\.|::/).at(-1) ?? name;
}

/** The class, and then each class of the file that it inherits from. */
function familyOf(declaration: Declaration, all: Declaration[]): Declaration[] {
  // A set's loop also visits what is added during it, so this one reaches every ancestor once.
  const family = new Set([declaration]);
  for (const { bases } of family)
    for (const other of all)
      if (bases.map(shortName).includes(shortName(other.name))) family.add(other);
  return [...family];
}

function takesSize({ constructors, bases, hasImplicitConstructor }: Declaration): boolean {
  if (constructors.length > 0) return constructors.some(({ fits }) => fits);
  return bases.length > 0 || hasImplicitConstructor === true;
}
