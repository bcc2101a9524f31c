"""Turns a learner's text into a class."""

import io
import random
import sys
from functools import reduce
from pathlib import Path
from types import CodeType, FrameType
from typing import Any

FILE = "<solution>"
MODULE = "solution"
PRELUDE = compile(Path(__file__).with_name("prelude.py").read_text(), "<prelude>", "exec")
RECURSION_LIMIT = sys.getrecursionlimit()


class Discard(io.TextIOBase):
    def write(self, text: str) -> int:
        return len(text)


def define(code: CodeType, class_name: str, **extra_globals: Any) -> Any:
    """Runs `code` in a new module, and returns what it calls `class_name`, or None."""
    # An earlier solution may have changed any of these.
    sys.stdout = sys.stderr = Discard()
    sys.setrecursionlimit(RECURSION_LIMIT)
    random.seed(348)
    # It is a real module, because a dataclass looks its own up by name.
    module = sys.modules[MODULE] = type(sys)(MODULE)
    vars(module).update(extra_globals)
    exec(PRELUDE, vars(module))
    exec(code, vars(module))
    # A nested class has a dotted name.
    return reduce(lambda outer, name: getattr(outer, name, None), class_name.split("."), module)


def make(game: Any, call: str | list[int], method_name: str) -> Any:
    """Makes one call, which is "undo" or else the arguments of a move."""
    return game.undo() if call == "undo" else getattr(game, method_name)(*call)


def line_of(file: str, line: int) -> int | None:
    return line if file == FILE else None


def is_learners(frame: FrameType) -> bool:
    return frame.f_code.co_filename == FILE


def running_line() -> int | None:
    """The learner's innermost line that is running now."""
    frame = sys._getframe()
    while frame and not is_learners(frame):
        frame = frame.f_back
    return frame.f_lineno if frame else None
