class TicTacToe:
    def __init__(self, n: int):
        pass

    def move(self, row: int, col: int, player: int) -> int:
        pass

    def undo(self) -> None:
        pass
