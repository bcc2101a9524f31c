"""Plays the lesson's answers against brute force. Their code comes before this."""

import itertools
import random

chance = random.Random(348)


def has_run(marks, player, k):
    ways = [(0, 1), (1, 0), (1, 1), (1, -1)]
    return any(all(marks.get((r + i * dr, c + i * dc)) == player for i in range(k)) for r, c in marks for dr, dc in ways)


def games(players=2, k=None):
    """Each game is its size, and its moves, each with the winner by brute force and whether it fills the board."""
    for n in [2, 3, 3, 3, 4, 5] * 60:
        marks, moves = {}, []
        for cell in chance.sample([*itertools.product(range(n), repeat=2)], n * n):
            marks[cell] = player = chance.randint(1, players)
            moves.append(((*cell, player), player * has_run(marks, player, k or n), len(marks) == n * n))
            if moves[-1][1]:
                break
        yield n, moves


def agrees(create, outcomes, expected=lambda winner, is_full: winner, **rules):
    seen = set()
    for n, moves in games(**rules):
        game = create(n)
        for move, winner, is_full in moves:
            assert game.move(*move) == expected(winner, is_full), (create, n, moves)
            seen.add(expected(winner, is_full))
    assert seen == outcomes, seen


def is_refused(game, *move):
    try:
        game.move(*move)
    except ValueError:
        return True


agrees(WithDraw, {-1, 0, 1, 2}, lambda winner, is_full: winner or -is_full)
agrees(lambda n: ManyPlayers(n, 3), {0, 1, 2, 3}, players=3)
agrees(Sparse, {0, 1, 2})
assert Sparse(10**9).move(10**9 - 1, 0, 2) == 0
for k in (2, 3, 4):
    agrees(lambda n: KInARow(k), {0, 1, 2}, k=k)

for n, moves in games():
    checked, undoing = Checked(n), WithUndo(n)
    for (row, col, player), winner, _ in moves:
        for bad in [(-1, col, player), (row, n, player), (n, col, player), (row, -1, player), (row, col, 3)]:
            assert is_refused(checked, *bad)
        assert checked.move(row, col, player) == winner
        assert is_refused(checked, row, col, 1)

        undoing.move(row, col, chance.randint(1, 2))
        undoing.undo()
        assert undoing.move(row, col, player) == winner
    assert all(is_refused(checked, *cell, 1) for cell in itertools.product(range(n), repeat=2))
    for _ in moves:
        undoing.undo()
    assert [undoing.move(*move) for move, _, _ in moves] == [winner for _, winner, _ in moves]

print("agreed")
