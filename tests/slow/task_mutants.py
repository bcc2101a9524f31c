"""Makes every one-token change to the lines that a follow-up's answer adds, and prints which its suite catches.

A change that the suite does not catch is then compared with the unchanged answer on random calls, to see
whether it changes the answer's behaviour at all.
"""

import json
import random
import sys

from mutants import tally


def load(code):
    scope = {}
    exec(code, scope)
    return scope["TicTacToe"]


def reply(game, move):
    try:
        returned = game.move(*move) if move else game.undo()
    except Exception:
        return "refuse"
    return repr(returned) if move else "finish"


def passes(code, scripts):
    try:
        answer = load(code)
        for n, calls in scripts:
            game = answer(n)
            if not all(reply(game, move) in expected.split(" or ") for move, expected in calls):
                return False
    except Exception:
        return False
    return True


def random_script(chance, answer):
    """Random calls that the task allows, with the unchanged answer's replies to them."""
    n = chance.choice((2, 3, 3, 4, 5))
    game, first, played, calls, is_over = answer(n), chance.choice((1, 2)), [], [], False
    for _ in range(3 * n * n):
        cell = chance.randrange(-1, n + 1), chance.randrange(-1, n + 1)
        player = 3 - first if len(played) % 2 else first
        is_legal = not is_over and cell not in played and 0 <= min(cell) and max(cell) < n
        if task == "undo" and played and chance.random() < 0.2:
            calls.append((None, reply(game, None)))
            played, is_over = played[:-1], False
        elif task == "invalid" and chance.random() < 0.1:
            move = (*cell, chance.choice((0, 3, 4, -1)))
            calls.append((move, reply(game, move)))
        elif is_legal or task == "invalid":
            got = reply(game, (*cell, player))
            played += [cell] * is_legal
            is_over = is_over or got in ("1", "2")
            is_draw = got == "0" and len(played) == n * n
            calls.append(((*cell, player), "0 or -1" if is_draw else got))
    return n, calls


task, base, source, suite = json.load(sys.stdin)
chance = random.Random(1)
others = [random_script(chance, load(source)) for _ in range(600)]
# The scripts are mixed, so that most changes are caught within a few of them.
chance.shuffle(suite)
tally(source, passes, suite, others, unchanged=base.splitlines())
