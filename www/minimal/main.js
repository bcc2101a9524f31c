// The smallest page on the crate. `wasm-pack build --target web` writes what it imports.
import init, { Game } from "../../pkg/tictactoe_viz.js";

const N = 3;
const [status, grid, badges] = ["status", "grid", "badges"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);

await init(); // Fetches and starts the WebAssembly.
const game = new Game(N); // The game lives in Rust's memory, and this is a handle to it.
let mark = "X";

/** @param {HTMLButtonElement} cell @param {number} row @param {number} col */
function play(cell, row, col) {
  try {
    const winner = game.make_move(row, col); // 1, 2, or 0 for nobody.
    cell.textContent = mark;
    cell.ariaLabel += `: ${mark}`;
    mark = mark === "X" ? "O" : "X";
    draw(winner ? `Player ${winner} wins.` : `move(${row}, ${col}) returned 0.`);
  } catch (error) {
    draw(/** @type {Error} */ (error).message); // Rust's `Err` arrives as an exception.
  }
}

/** @param {string} message */
function draw(message) {
  const { rows, cols, diag, antiDiag } = game.counts(); // A Rust struct, as a plain object.
  const labels = [
    ...rows.map((count, row) => `R${row}: ${count}`),
    ...cols.map((count, col) => `C${col}: ${count}`),
    `↘ Main: ${diag}`,
    `↙ Anti: ${antiDiag}`,
  ];
  badges.replaceChildren();
  for (const label of labels) badges.appendChild(document.createElement("li")).append(label);
  status.textContent = message;
}

grid.style.setProperty("--n", String(N));
for (let row = 0; row < N; row++) {
  for (let col = 0; col < N; col++) {
    const cell = grid.appendChild(document.createElement("button"));
    cell.ariaLabel = `Row ${row}, column ${col}`;
    cell.onclick = () => play(cell, row, col);
  }
}
draw("Click a cell to play.");
