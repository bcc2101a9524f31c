"""Counts the steps of a move: lines, loop turns, and the items that built-ins read.

`sys.settrace` reports the lines and the turns. It cannot see inside a built-in, so the counted moves
run a rewritten copy of the code, which passes its calls and operators through a `Meter`.
"""

import ast
import gc
import sys
from collections.abc import Callable, Iterator
from functools import lru_cache
from types import CodeType, FrameType, FunctionType
from typing import Any

from .loader import FILE, define, is_learners
from .meter import Meter, TooManySteps
from .rewriter import METER, Rewriter


def count(source: dict, game: dict, counted: int, limit: int, on_call: Callable) -> list[list]:
    moves, meter, costs = game["calls"][1:], Meter(limit), []
    plain, rewritten = both_copies(source["code"])

    def on_event(frame: FrameType, event: str, _: Any) -> Callable | None:
        if event == "line":
            meter.charge((1, 1), line=frame.f_lineno)
        return on_event if is_learners(frame) else None

    try:
        solution = define(plain, source["className"], **{METER: meter})(game["n"])
        for left, args in zip(range(len(moves), 0, -1), moves):
            if left == counted:
                swap_code(plain, rewritten)
            meter.reset()
            sys.settrace(on_event if left <= counted else None)
            reply = getattr(solution, source["methodName"])(*args)
            sys.settrace(None)
            if reply != (args[2] if left == 1 else 0) or meter.steps > limit:
                return []
            costs.append(list(meter.lines.values()))
            on_call()
    except (Exception, TooManySteps):
        return []
    finally:
        sys.settrace(None)
    return costs[-counted:]


@lru_cache(maxsize=1)
def both_copies(code: str) -> tuple[CodeType, CodeType]:
    return compile(code, FILE, "exec"), compile(Rewriter().visit(ast.parse(code)), FILE, "exec")


def swap_code(plain: CodeType, rewritten: CodeType) -> None:
    """Makes each function of the learner's run its rewritten code from now on.

    That code is several times slower, so the hundreds of moves before the counted ones do not use it.
    """
    pairs = dict(zip(functions_in(plain), functions_in(rewritten), strict=True))
    for each in gc.get_referrers(*pairs):
        if isinstance(each, FunctionType):
            each.__code__ = pairs[each.__code__]


def functions_in(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from functions_in(constant)
