struct TicTacToe {
    board: Vec<Vec<i32>>,
}

impl TicTacToe {
    fn new(n: i32) -> Self {
        Self { board: vec![vec![0; n as usize]; n as usize] }
    }

    fn make_a_move(&mut self, row: i32, col: i32, player: i32) -> i32 {
        self.board[row as usize][col as usize] = player;
        let (board, n) = (&self.board, self.board.len());
        let diag = (0..n).filter(|&i| board[i][i] == player).count();
        let anti_diag = (0..n).filter(|&i| board[i][n - 1 - i] == player).count();
        let mut won = diag == n || anti_diag == n;
        for i in 0..n {
            let in_row = (0..n).filter(|&j| board[i][j] == player).count();
            let in_col = (0..n).filter(|&j| board[j][i] == player).count();
            won |= in_row == n || in_col == n;
        }
        if won { player } else { 0 }
    }
}
