// The oldest tools that work. The README states them too.

export const OLDEST_NODE = "20.17";
export const OLDEST_RUST = "1.88";

/** @param {string} version Such as `1.88.0`. @param {string} oldest @returns {boolean} */
export function isAtLeast(version, oldest) {
  return version.localeCompare(oldest, "en", { numeric: true }) >= 0;
}
