"""Counts the steps of a move: lines, loop turns, and the items that built-ins read.

`sys.settrace` reports the lines and the turns. It cannot see inside a built-in, so the code is
also rewritten to pass its calls and operators through a `Meter`.
"""

import ast
import sys
from collections import Counter
from collections.abc import Callable
from copy import copy
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any

from .built_ins import Meter
from .loader import FILE, define, is_learners, running_line

METER = "_meter348"
# The name in the `operator` module of each operator that may read a whole collection or integer.
OPERATORS = {
    ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.LShift: "lshift", ast.RShift: "rshift",
    ast.BitAnd: "and_", ast.BitOr: "or_", ast.BitXor: "xor",
    ast.Eq: "eq", ast.NotEq: "ne", ast.Lt: "lt", ast.LtE: "le", ast.Gt: "gt", ast.GtE: "ge",
}  # fmt: skip


def count(source: dict, game: dict, counted: int, limit: int, on_call: Callable) -> list[dict]:
    n, moves = game["n"], game["calls"][1:]
    counter, costs = StepCounter(limit), []
    try:
        learners_class = define(rewritten(source["code"]), source["className"], **{METER: counter})
        move = getattr(learners_class(n), source["methodName"])
        for left, args in zip(range(len(moves), 0, -1), moves):
            reply = move(*args) if left > counted else counter.measure(move, args, costs)
            if reply != (args[2] if left == 1 else 0):
                return []
            on_call()
    except (Exception, TooManySteps):
        return []
    return costs if all(cost["steps"] <= limit for cost in costs) else []


class TooManySteps(BaseException):
    """It is no `Exception`, so that a learner's `except Exception` lets it through."""


class StepCounter(Meter):
    def __init__(self, limit: int) -> None:
        self.limit = limit

    def measure(self, move: Callable, args: list[int], costs: list[dict]) -> Any:
        """Makes a move, adds its `MoveCost` to `costs`, and returns its reply."""
        self.steps, self.doubtful, self.by_line = 0, 0, Counter()
        self.is_on = True
        sys.settrace(self.on_event)
        try:
            reply = move(*args)
        finally:
            sys.settrace(None)
            self.is_on = False
        by_line = list(self.by_line.items())
        costs.append({"steps": self.steps, "doubtful": self.doubtful, "byLine": by_line})
        return reply

    def on_event(self, frame: FrameType, event: str, _: Any) -> Callable | None:
        if event == "line":
            self.add(frame.f_lineno, 1)
        return self.on_event if is_learners(frame) else None

    def read(self, items: int) -> None:
        if items and self.is_on:
            self.add(running_line(), items)

    def doubt(self, items: int) -> None:
        self.doubtful += items

    def add(self, line: int, steps: int) -> None:
        self.steps += steps
        self.by_line[line] += steps
        if self.steps > self.limit:
            raise TooManySteps


@lru_cache(maxsize=1)
def rewritten(code: str) -> CodeType:
    return compile(Rewriter().visit(ast.parse(code)), FILE, "exec")


def placed[Node: ast.AST](new: Node, old: ast.AST) -> Node:
    """Gives new nodes the place of the one that they replace, so that they add no line."""
    return ast.fix_missing_locations(ast.copy_location(new, old))


def on_meter(name: str) -> ast.expr:
    return ast.Attribute(ast.Name(METER, ast.Load()), name, ast.Load())


def through(hook: str, node: ast.expr) -> ast.expr:
    return placed(ast.Call(on_meter(hook), [node], []), node)


def operation(node: ast.expr, operator: ast.AST, left: ast.expr, right: ast.expr) -> ast.expr:
    name = ast.Constant(OPERATORS[type(operator)])
    return placed(ast.Call(on_meter("operate"), [name, left, right], []), node)


def in_place(node: ast.AugAssign) -> ast.stmt:
    """Turns `a[i] += b` into an assignment of the meter's `iadd`. `a` and `i` still run only once."""
    read, written = copy(node.target), copy(node.target)
    read.ctx = ast.Load()
    for field in {"value", "slice"}.intersection(read._fields):
        name = f"{METER}_{field}"
        setattr(read, field, ast.NamedExpr(ast.Name(name, ast.Store()), getattr(read, field)))
        setattr(written, field, ast.Name(name, ast.Load()))
    arguments = [ast.Constant(f"i{OPERATORS[type(node.op)].rstrip('_')}"), read, through("whole", node.value)]
    return placed(ast.Assign([written], ast.Call(on_meter("operate"), arguments, [])), node)


def takes_many(target: ast.expr) -> bool:
    """Whether assigning to `target` copies any number of items, as `first, *rest` and `a[:]` do."""
    return any(isinstance(each, (ast.Starred, ast.Slice)) for each in ast.walk(target))


class Rewriter(ast.NodeTransformer):
    """Passes each value that a built-in or an operator might read through the meter."""

    def visit(self, node: ast.AST) -> ast.AST:
        # A `case` pattern looks like an expression, but may not hold a call.
        if isinstance(node, ast.pattern):
            return node
        self.generic_visit(node)
        match node:
            case ast.Call():
                node.func = through("callee", node.func)
            case ast.BinOp(left, operator, right) if type(operator) in OPERATORS:
                return operation(node, operator, left, right)
            case ast.Compare(left, [operator], [right]) if type(operator) in OPERATORS:
                return operation(node, operator, left, right)
            case ast.Compare(_, operators, sides):
                node.comparators = list(map(self.compared, operators, sides))
            case ast.Subscript(slice=ast.Slice(), ctx=ast.Load()):
                return through("whole", node)
            case ast.Subscript(ctx=ast.Del()):
                node.value = through("searched", node.value)
            case ast.Starred(ctx=ast.Load()) | ast.keyword(arg=None):
                node.value = through("whole", node.value)
            case ast.Dict(keys, values):
                # The key of a `**value` is None.
                node.values = [each if key else through("whole", each) for key, each in zip(keys, values)]
            case ast.Assign(targets) if any(map(takes_many, targets)):
                node.value = through("whole", node.value)
            case ast.AugAssign(op=operator) if type(operator) in OPERATORS:
                return in_place(node)
            case ast.For(target) | ast.comprehension(target):
                node.iter = through("unpacked" if takes_many(target) else "looped", node.iter)
            case ast.FormattedValue():
                node.value = through("written", node.value)
        return node

    def compared(self, operator: ast.cmpop, side: ast.expr) -> ast.expr:
        if isinstance(operator, (ast.Is, ast.IsNot)):
            return side
        return through("searched" if isinstance(operator, (ast.In, ast.NotIn)) else "whole", side)
