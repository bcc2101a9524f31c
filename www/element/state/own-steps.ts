// Follows a move through an author's listing, which may take the counters' steps in another order
// than ours, or return early. A step gets a line only if it is certain to happen there.

import type { ListingLine } from "built:listings";
import { lineNamed } from "../../engine/line.js";
import type { Step } from "../../engine/wasm.js";
import { indentOf, textOf } from "../../listings/source.js";
import { linesTagged, TAGS, tagOf } from "./listing.js";
import type { Settings, State } from "./state.js";

/** A step, and the line that it happens on. A step with no line is passed over. */
export interface PlacedStep {
  step: Step;
  line: ListingLine | undefined;
}

/** The author's listing, while it is the one on show. */
export const ownListing = ({ strategy, listing }: Settings): ListingLine[] | undefined =>
  strategy === "counters" ? listing : undefined;

/** Every step of the latest move, in the order of the author's listing, if that is on show. */
export function ownSteps({ game, settings }: State): PlacedStep[] | undefined {
  const listing = ownListing(settings);
  if (!listing) return undefined;
  const { winningLines, lastLines } = game.summary();
  const held = winningLines.map((name) => lineOf(listing, `check:${lineNamed(name).kind}`));
  // If a move fills two lines, the test that comes first is the one that returns.
  const deciding = listing.find((line) => held.includes(line));

  const placed = game.trace("counters").steps.map((step): PlacedStep => {
    const line =
      step.name === "win" ? only(returnsAfter(listing, deciding)) : lineOf(listing, tagOf(step));
    const isOffDiagonal = step.name === "check" && !lastLines.includes(step.line);
    return { step, line: line && isOffDiagonal && mayBeSkipped(listing, line) ? undefined : line };
  });
  const [body, end] = [placed.slice(0, -1), placed.slice(-1)];
  const fromTop = inListingOrder(listing, body);
  const unreached = deciding ? listing.slice(listing.indexOf(deciding) + 1) : [];
  const reached = (fromTop ?? body).map(({ step, line }) => {
    const isCut = line && unreached.includes(line) && (fromTop || step.name === "check");
    return { step, line: isCut ? undefined : line };
  });
  return [...reached, ...end];
}

/** The tags that are on several lines, where nothing tells which of those lines runs. */
export function ambiguousTags(listing: ListingLine[]): string[] {
  const tests = TAGS.filter((tag) => tag.startsWith("check")).map((tag) => lineOf(listing, tag));
  return TAGS.filter((tag) =>
    tag === "win"
      ? tests.some((test) => returnsAfter(listing, test).length > 1)
      : candidates(listing, tag).length > 1,
  );
}

const only = (lines: ListingLine[]): ListingLine | undefined =>
  lines.length === 1 ? lines[0] : undefined;

const lineOf = (listing: ListingLine[], tag: string): ListingLine | undefined =>
  only(candidates(listing, tag));

/** A diagonal may be tested again before its check, and an earlier `return 0` is a guard's. */
function candidates(listing: ListingLine[], tag: string): ListingLine[] {
  const lines = linesTagged(listing, tag);
  if (tag.startsWith("cross")) return lines.slice(0, 1);
  return tag === "no-win" ? lines.slice(-1) : lines;
}

/** The winning returns that follow `test`. For a test in a helper, they are above all the tests. */
function returnsAfter(listing: ListingLine[], test: ListingLine | undefined): ListingLine[] {
  const isWin = ({ tags }: ListingLine): boolean => tags.includes("win");
  const isTest = ({ tags }: ListingLine): boolean => tags.some((tag) => tag.startsWith("check"));
  const below = test ? listing.slice(listing.indexOf(test)) : [];
  const first = below.findIndex(isWin);
  const lines = first < 0 ? listing : below.slice(first);
  const nextTest = lines.findIndex((line, at) => isTest(line) && (at > 0 || first < 0));
  return lines.slice(0, nextTest < 0 ? undefined : nextTest).filter(isWin);
}

/** Whether the check of a diagonal on `line` may be inside a test such as `if row == col`. */
function mayBeSkipped(listing: ListingLine[], line: ListingLine): boolean {
  const parentOf = (child: ListingLine): ListingLine | undefined =>
    listing
      .slice(0, listing.indexOf(child))
      .findLast((each) => /\w/.test(textOf(each)) && indentOf(each) < indentOf(child));
  const alwaysRun = ["call", "add:row", "add:col", "check:row", "check:col"].flatMap(
    (tag) => lineOf(listing, tag) ?? [],
  );
  const isBeside = (each: ListingLine): boolean => [each, parentOf(each)].includes(parentOf(line));
  return line.tags.some((tag) => tag.startsWith("cross")) || !alwaysRun.some(isBeside);
}

/**
 * Sorts steps from the top of the listing down. Returns nothing if the code cannot run in that
 * order, as when a helper puts a line's check above its sum.
 */
function inListingOrder(listing: ListingLine[], steps: PlacedStep[]): PlacedStep[] | undefined {
  let place = -1;
  const places = steps.map((each) => {
    // A step with no line stays behind the one before it.
    if (each.line) place = listing.indexOf(each.line);
    return { ...each, place };
  });
  const dependsOn = (late: Step, early: Step): boolean =>
    !("line" in early) || ("line" in late && late.line === early.line);
  const shown = places.filter(({ line }) => line);
  const isImpossible = shown.some((early, at) =>
    shown.slice(at).some((late) => late.place < early.place && dependsOn(late.step, early.step)),
  );
  return isImpossible ? undefined : places.toSorted((a, b) => a.place - b.place);
}
