/** lodash is bundled as text, so that a Worker can run it only if it is needed. */
declare module "lodash/lodash.min.js" {
  const text: string;
  export default text;
}
