struct TicTacToe {
}

impl TicTacToe {
    fn new(n: i32) -> Self {
    }

    fn make_a_move(&mut self, row: i32, col: i32, player: i32) -> i32 {
    }

    fn undo(&mut self) {
    }
}
