"""Plays the lesson's answers that have no task against brute force. Their code comes before this."""

import itertools
import random

chance = random.Random(348)


def has_run(marks, player, k):
    ways = [(0, 1), (1, 0), (1, 1), (1, -1)]
    return any(all(marks.get((r + i * dr, c + i * dc)) == player for i in range(k)) for r, c in marks for dr, dc in ways)


def games(players=2, k=None):
    """Each game is its size, and its moves, each with the winner by brute force."""
    for n in [2, 3, 3, 3, 4, 5] * 60:
        marks, moves = {}, []
        for cell in chance.sample([*itertools.product(range(n), repeat=2)], n * n):
            marks[cell] = player = chance.randint(1, players)
            moves.append(((*cell, player), player * has_run(marks, player, k or n)))
            if moves[-1][1]:
                break
        yield n, moves


def agrees(create, outcomes, **rules):
    seen = set()
    for n, moves in games(**rules):
        game = create(n)
        for move, winner in moves:
            assert game.move(*move) == winner, (create, n, moves)
            seen.add(winner)
    assert seen == outcomes, seen


agrees(lambda n: ManyPlayers(n, 3), {0, 1, 2, 3}, players=3)
agrees(Sparse, {0, 1, 2})
assert Sparse(10**9).move(10**9 - 1, 0, 2) == 0
for k in (2, 3, 4):
    agrees(lambda n: KInARow(k), {0, 1, 2}, k=k)

print("agreed")
