struct TicTacToe {
    n: i32,
    rows: Vec<i32>, // X's minus O's in each line
    cols: Vec<i32>,
    diag: i32,
    anti_diag: i32,
    taken: Vec<bool>,
    is_won: bool,
}

impl TicTacToe {
    fn new(n: i32) -> Self {
        let rows = vec![0; n as usize];
        let cols = vec![0; n as usize];
        let taken = vec![false; (n * n) as usize];
        Self { n, rows, cols, diag: 0, anti_diag: 0, taken, is_won: false }
    }

    fn make_a_move(&mut self, row: i32, col: i32, player: i32) -> i32 {
        // Outside LeetCode's signature, these would return an Err.
        assert!(!self.is_won, "The game is over");
        assert!(player == 1 || player == 2, "No such player");
        let range = 0..self.n;
        assert!(range.contains(&row) && range.contains(&col), "Off the board");
        let cell = (row * self.n + col) as usize;
        assert!(!self.taken[cell], "The cell is taken");
        self.taken[cell] = true;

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
            self.is_won = true;
            return player;
        }
        0
    }
}
