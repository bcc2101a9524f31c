/** All 10,000 moves of a drawn 100×100 game. @returns {number[][]} Each is a row and a column. */
export function longGame() {
  const cells = Array.from({ length: 10_000 }, (_, i) => [Math.floor(i / 100), i % 100]);
  /** @param {number} parity */
  const side = (parity) => cells.filter(([row, col]) => (row + (col >> 1)) % 2 === parity);
  const os = side(1);
  return side(0).flatMap((cell, turn) => [cell, os[turn]]);
}
