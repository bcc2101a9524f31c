"""Makes every one-token change to a solution, and prints which of them the games on stdin catch.

A change that they do not catch is then compared with a brute force on far more games, to see whether it
changes the solution's behaviour at all.
"""

import io
import itertools
import json
import keyword
import random
import sys
import tokenize
import warnings

OPERATORS = "+ - * // % ** & | ^ << >> == != < <= > >= = += -= *= |= and or not is in if elif else".split()
CONSTANTS = "0 1 2 3 4 100 -1 True False None".split()


def mutants(source, unchanged):
    lines = source.splitlines(keepends=True)
    kinds = (tokenize.NAME, tokenize.NUMBER, tokenize.OP)
    tokens = [token for token in tokenize.generate_tokens(io.StringIO(source).readline) if token.type in kinds]
    names = {token.string for token in tokens if token.type == tokenize.NAME and not keyword.iskeyword(token.string)}
    for token in tokens:
        (row, start), (_, end) = token.start, token.end
        if lines[row - 1].rstrip() in unchanged:
            continue
        for other in sorted({"", *names, *OPERATORS, *CONSTANTS} - {token.string}):
            changed = lines[row - 1][:start] + other + lines[row - 1][end:]
            try:
                yield changed.strip(), compile("".join([*lines[: row - 1], changed, *lines[row:]]), "mutant", "exec")
            except SyntaxError:
                pass


def passes(code, games):
    try:
        scope = {}
        exec(code, scope)
        for n, moves, winner in games:
            game = scope["TicTacToe"](n)
            returns = [game.move(*move) for move in moves]
            if returns != [0] * (len(moves) - 1) + [winner] or set(map(type, returns)) != {int}:
                return False
    except Exception:
        return False
    return True


def brute_force(n, cells, first):
    """The game of these cells, up to its first win."""
    moves, held = [], {1: set(), 2: set()}
    for ply, (row, col) in enumerate(cells):
        player = 3 - first if ply % 2 else first
        moves.append((row, col, player))
        held[player].add((row, col))
        lines = zip(*(((row, i), (i, col), (i, i), (i, n - 1 - i)) for i in range(n)))
        if any(held[player].issuperset(line) for line in lines):
            return n, moves, player
    return n, moves, 0


def other_games():
    """Every game at n = 2, and random ones up to n = 14 in which a player often goes for one line."""
    for cells in itertools.permutations(itertools.product(range(2), repeat=2)):
        yield from (brute_force(2, cells, first) for first in (1, 2))
    chance = random.Random(1)
    for n in [3] * 1500 + [4, 5, 6] * 200 + [*range(7, 15)] * 10:
        k = chance.randrange(n)
        line = chance.choice([*zip(*(((k, i), (i, k), (i, i), (i, n - 1 - i)) for i in range(n)))])
        rest = [cell for cell in itertools.product(range(n), repeat=2) if cell not in line]
        chance.shuffle(rest)
        extra = chance.randrange(n)
        own, others = chance.sample([*line, *rest[:extra]], n + extra), rest[extra:]
        aimed = [cell for pair in zip(*chance.sample([own, others], 2)) for cell in pair]
        cells = aimed if chance.random() < 0.6 else chance.sample([*line, *rest], n * n)
        yield brute_force(n, cells, chance.choice((1, 2)))


def tally(source, passes, suite, others, unchanged=()):
    """Prints how many mutants of `source` fail `suite`, and which of the rest also pass `others`."""
    warnings.simplefilter("ignore")
    assert passes(source, suite) and passes(source, others)
    result = {"caught": 0, "harmless": [], "escaped": []}
    for line, code in mutants(source, unchanged):
        if passes(code, suite):
            result["harmless" if passes(code, others) else "escaped"].append(line)
        else:
            result["caught"] += 1
    json.dump(result, sys.stdout)


def main():
    source, suite = json.load(sys.stdin)
    # Mixed, so that most changes are caught within a few games.
    random.Random(1).shuffle(suite)
    suite.sort(key=lambda game: game[0] > 12)
    tally(source, passes, suite, list(other_games()))


if __name__ == "__main__":
    main()
