// Modules that scripts/modules.mjs makes while bundling, and files that are bundled as text.

declare module "built:wasm" {
  const deflated: Uint8Array;
  export default deflated;
}

declare module "built:styles" {
  const css: string;
  export default css;
}

/** The light colours of ui/palette.css, for a picture that has no stylesheet. */
declare module "built:palette" {
  type Name =
    "x" | "o" | "x-tint" | "o-tint" | "win" | "wrong" | "accent" | "muted" | "board" | "chip";
  const colours: Record<Name, string>;
  export default colours;
}

declare module "built:listings" {
  export interface ListingLine {
    /** `kind` is a class of ui/tokens.css, such as `keyword`. */
    tokens: [text: string, kind?: string][];
    /** The steps that happen on this line, such as `add:row`. */
    tags: string[];
  }

  /** The lines of each listing, as in `listings.counters.python`. */
  const listings: Record<import("./engine/wasm.js").Strategy, Record<string, ListingLine[]>>;
  export default listings;
}

/** The listings that only the lesson shows, as in `listings.undo.java`. */
declare module "built:lesson-listings" {
  const listings: Record<string, Record<string, import("built:listings").ListingLine[]>>;
  export default listings;
}

declare module "built:javascript-worker" {
  const source: string;
  export default source;
}

declare module "built:pyodide" {
  /** Where the site has Pyodide, and how much it downloads as it starts, for the progress bar. */
  const files: { folder: string; bytes: number };
  export default files;
}

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*.java" {
  const text: string;
  export default text;
}

declare module "*.cpp" {
  const text: string;
  export default text;
}

declare module "*.cjs" {
  const text: string;
  export default text;
}

declare module "*.rs" {
  const text: string;
  export default text;
}
