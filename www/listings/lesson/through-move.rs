struct TicTacToe {
    board: Vec<Vec<i32>>,
}

impl TicTacToe {
    fn new(n: i32) -> Self {
        Self { board: vec![vec![0; n as usize]; n as usize] }
    }

    fn make_a_move(&mut self, row: i32, col: i32, player: i32) -> i32 {
        let (row, col) = (row as usize, col as usize);
        self.board[row][col] = player;
        let (board, n) = (&self.board, self.board.len());
        // all() stops at the first mismatch.
        let won = (0..n).all(|i| board[row][i] == player)
            || (0..n).all(|i| board[i][col] == player)
            || (row == col && (0..n).all(|i| board[i][i] == player))
            || (row + col == n - 1 && (0..n).all(|i| board[i][n - 1 - i] == player));
        if won { player } else { 0 }
    }
}
