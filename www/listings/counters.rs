struct TicTacToe {
    n: i32,
    rows: Vec<i32>, // X's minus O's in each line
    cols: Vec<i32>,
    diag: i32,
    anti_diag: i32,
}

impl TicTacToe {
    fn new(n: i32) -> Self {
        let rows = vec![0; n as usize];
        let cols = vec![0; n as usize];
        Self { n, rows, cols, diag: 0, anti_diag: 0 }
    }

    fn make_a_move(&mut self, row: i32, col: i32, player: i32) -> i32 { // @call
        let add = if player == 1 { 1 } else { -1 }; // @sign
        self.rows[row as usize] += add; // @add:row
        self.cols[col as usize] += add; // @add:col
        if row == col { // @cross:diag
            self.diag += add; // @add:diag
        }
        if row + col == self.n - 1 { // @cross:antiDiag
            self.anti_diag += add; // @add:antiDiag
        }

        // Only one player's full line reaches n or -n.
        if self.rows[row as usize].abs() == self.n // @check:row
            || self.cols[col as usize].abs() == self.n // @check:col
            || self.diag.abs() == self.n // @check:diag
            || self.anti_diag.abs() == self.n // @check:antiDiag
        {
            return player; // @win
        }
        0 // @no-win
    }
}
