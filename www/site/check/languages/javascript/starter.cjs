class TicTacToe {
  constructor(n) {
  }

  move(row, col, player) {
  }

  undo() {
  }
}
