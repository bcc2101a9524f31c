// Modules that scripts/bundle.mjs makes while it bundles.

declare module "built:wasm" {
  const deflated: Uint8Array;
  export default deflated;
}

declare module "built:styles" {
  const css: string;
  export default css;
}

declare module "built:listings" {
  export interface ListingLine {
    /** `kind` is a class of styles/code.css, such as `keyword`. */
    tokens: [text: string, kind?: string][];
    /** The steps that happen on this line, such as `add:row`. */
    tags: string[];
  }

  /** By strategy, and then by language. */
  const listings: Record<import("./engine.js").Strategy, Record<string, ListingLine[]>>;
  export default listings;
}
