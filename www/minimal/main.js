// The smallest page on the crate. `wasm-pack build --target web` writes what it imports.
import init, { Game } from "../../pkg/tictactoe_viz.js";

/** @param {string} id @returns {HTMLElement} */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const size = /** @type {HTMLSelectElement} */ (part("size"));

await init(); // Fetches and starts the WebAssembly.
let game = new Game(Number(size.value)); // A handle to Rust's game, and this page's only state.

function newGame() {
  game.free(); // Gives Rust's memory back now, without waiting for garbage collection.
  game = new Game(Number(size.value));
  draw();
}

/** @param {number} row @param {number} col */
function play(row, col) {
  try {
    game.make_move(row, col);
    draw();
  } catch (error) {
    part("status").textContent = /** @type {Error} */ (error).message; // Rust's `Err` is thrown.
  }
}

function draw() {
  const { n, nextPlayer } = game.summary(); // A Rust struct arrives as a plain object.
  part("status").textContent = {
    "in-progress": `Player ${nextPlayer} (${nextPlayer === 1 ? "X" : "O"}) turn - Click a cell to play`,
    "x-wins": "🎉 Player 1 (X) wins!",
    "o-wins": "🎉 Player 2 (O) wins!",
    draw: "🤝 It's a draw!",
  }[game.status()];

  part("grid").style.setProperty("--n", String(n));
  const marks = [...game.board().join("")].map((mark) => mark.replace(".", ""));
  fill("grid", "button", marks).forEach((cell, index) => {
    const [row, col] = [Math.floor(index / n), index % n];
    cell.ariaLabel = `Row ${row}, column ${col}: ${marks[index] || "empty"}`;
    cell.onclick = () => play(row, col);
  });

  const { rows, cols, diag, antiDiag } = game.counts();
  const rowBadges = rows.map((count, row) => `R${row}: ${count}`);
  const colBadges = cols.map((count, col) => `C${col}: ${count}`);
  fill("rows", "li", rowBadges);
  fill("cols", "li", colBadges);
  fill("diags", "li", [`↘ Main: ${diag}`, `↙ Anti: ${antiDiag}`]);
}

/**
 * Gives a part one child for each text. It reuses those that are there, so a cell keeps the focus.
 * @param {string} id @param {string} tag @param {string[]} texts @returns {HTMLElement[]}
 */
function fill(id, tag, texts) {
  const parent = part(id);
  while (parent.children.length > texts.length) parent.lastElementChild?.remove();
  return texts.map((text, index) => {
    const child = parent.children[index] ?? parent.appendChild(document.createElement(tag));
    child.textContent = text;
    return /** @type {HTMLElement} */ (child);
  });
}

size.onchange = newGame;
part("new-game").onclick = newGame;
draw();
