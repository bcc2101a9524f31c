import type { ListingLine } from "built:listings";

export const textOf = ({ tokens }: ListingLine): string => tokens.map(([text]) => text).join("");

export const sourceOf = (listing: ListingLine[]): string =>
  listing.map((line) => `${textOf(line)}\n`).join("");

export const indentOf = (line: ListingLine): number => Math.max(0, textOf(line).search(/\S/));
