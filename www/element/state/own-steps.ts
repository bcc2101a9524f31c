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
  const sorted = fromTheTop(listing, body);
  const isStraight = canRunInOrder(sorted, body);
  // With a helper the code is not read from the top, but the sums still come before the checks.
  const ordered = isStraight ? sorted : sorted.toSorted((a, b) => stageOf(a) - stageOf(b));
  const unreached = deciding ? listing.slice(listing.indexOf(deciding) + 1) : [];
  const reached = ordered.map(({ step, line }) => {
    const isCut = line && unreached.includes(line) && (isStraight || step.name === "check");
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

/** A cell may be tested for lying on a diagonal twice: before the sum, and before the check. */
function candidates(listing: ListingLine[], tag: string): ListingLine[] {
  return linesTagged(listing, tag).slice(0, tag.startsWith("cross") ? 1 : undefined);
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

/** Whether the check of a diagonal on `line` may depend on a test such as `row == col`. */
function mayBeSkipped(listing: ListingLine[], line: ListingLine): boolean {
  const parentOf = (child: ListingLine): ListingLine | undefined =>
    listing
      .slice(0, listing.indexOf(child))
      .findLast((each) => /\w/.test(textOf(each)) && indentOf(each) < indentOf(child));
  const alwaysRun = ["call", "add:row", "add:col", "check:row", "check:col"].flatMap(
    (tag) => lineOf(listing, tag) ?? [],
  );
  const isBeside = (each: ListingLine): boolean => [each, parentOf(each)].includes(parentOf(line));
  // A plain `@check` may be a loop over only the lines that the cell is on.
  const isGuarded = line.tags.some((tag) => tag.startsWith("cross") || tag === "check");
  return isGuarded || /&&|\band\b/.test(textOf(line)) || !alwaysRun.some(isBeside);
}

/** Sorts steps from the top of the listing down. A step with no line stays behind the one before it. */
function fromTheTop(listing: ListingLine[], steps: PlacedStep[]): PlacedStep[] {
  let place = -1;
  const places = steps.map((each) => {
    if (each.line) place = listing.indexOf(each.line);
    return { each, place };
  });
  return places.toSorted((a, b) => a.place - b.place).map(({ each }) => each);
}

/** Whether no step in `order` comes before one that it needs, which is earlier in `ours`. */
function canRunInOrder(order: PlacedStep[], ours: PlacedStep[]): boolean {
  const needs = (step: PlacedStep, other: PlacedStep): boolean =>
    ours.indexOf(other) < ours.indexOf(step) &&
    (!("line" in other.step) || ("line" in step.step && step.step.line === other.step.line));
  const shown = order.filter(({ line }) => line);
  return shown.every((step, at) => !shown.slice(at).some((later) => needs(step, later)));
}

const STAGES: Partial<Record<Step["name"], number>> = { sign: 1, cross: 2, add: 2, check: 3 };
const stageOf = ({ step }: PlacedStep): number => STAGES[step.name] ?? 0;
