struct TicTacToe {
    n: i32,
    rows: Vec<i32>, // X's minus O's in each line
    cols: Vec<i32>,
    diag: i32,
    anti_diag: i32,
    free: i32,
}

impl TicTacToe {
    fn new(n: i32) -> Self {
        let rows = vec![0; n as usize];
        let cols = vec![0; n as usize];
        Self { n, rows, cols, diag: 0, anti_diag: 0, free: n * n }
    }

    fn make_a_move(&mut self, row: i32, col: i32, player: i32) -> i32 {
        let add = if player == 1 { 1 } else { -1 };
        self.rows[row as usize] += add;
        self.cols[col as usize] += add;
        if row == col {
            self.diag += add;
        }
        if row + col == self.n - 1 {
            self.anti_diag += add;
        }

        // Only one player's full line reaches n or -n.
        if self.rows[row as usize].abs() == self.n
            || self.cols[col as usize].abs() == self.n
            || self.diag.abs() == self.n
            || self.anti_diag.abs() == self.n
        {
            return player;
        }
        // A full board is a draw only if its last move did not win.
        self.free -= 1;
        if self.free == 0 { -1 } else { 0 }
    }
}
