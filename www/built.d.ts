// Modules that scripts/bundle.mjs makes while it bundles.

declare module "built:wasm" {
  /** The engine, compressed with LZMA, in base64. */
  export const packed: string;
  /** Its length in bytes once unpacked. */
  export const length: number;
}

declare module "built:styles" {
  const css: string;
  export default css;
}

declare module "built:listings" {
  /** By strategy and language, such as `scan python`. See views/listing.ts for the format. */
  const listings: Record<string, string>;
  export default listings;
}
