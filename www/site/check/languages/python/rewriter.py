"""Rewrites a learner's code, so that its calls and operators go through a `Meter`."""

import ast
from copy import copy

METER = "_meter348"
# The name in the `operator` module of each operator that may read a whole collection or integer.
OPERATORS = {
    ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.LShift: "lshift", ast.RShift: "rshift",
    ast.Mod: "mod", ast.Pow: "pow", ast.FloorDiv: "floordiv",
    ast.BitAnd: "and_", ast.BitOr: "or_", ast.BitXor: "xor",
    ast.Eq: "eq", ast.NotEq: "ne", ast.Lt: "lt", ast.LtE: "le", ast.Gt: "gt", ast.GtE: "ge",
}  # fmt: skip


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
    arguments = [ast.Constant(f"i{OPERATORS[type(node.op)].rstrip('_')}"), read, node.value]
    return placed(ast.Assign([written], ast.Call(on_meter("operate"), arguments, [])), node)


def takes_many(target: ast.expr) -> bool:
    """Whether assigning to `target` copies any number of items, as `first, *rest` does."""
    return any(isinstance(each, ast.Starred) for each in ast.walk(target))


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
            case ast.Compare(left, [ast.In() | ast.NotIn() as operator], [right]):
                test = ast.Call(on_meter("within"), [left, right], [])
                return placed(ast.UnaryOp(ast.Not(), test) if isinstance(operator, ast.NotIn) else test, node)
            case ast.Compare(_, operators, sides) if not isinstance(operators[0], (ast.Is, ast.IsNot)):
                node.comparators = [through("chained", side) for side in sides]
            case ast.Subscript(slice=ast.Slice(), ctx=ast.Load()):
                return through("whole", node)
            case ast.Subscript(slice=ast.Slice()) | ast.Subscript(ctx=ast.Del()):
                node.value = through("edited", node.value)
            case ast.Subscript(slice=key) if not isinstance(key, ast.Tuple):
                node.slice = through("hashed", key)
            case ast.Starred(ctx=ast.Load()) | ast.keyword(arg=None):
                node.value = through("whole", node.value)
            case ast.Dict(keys, values):
                # The key of a `**value` is None.
                node.values = [each if key else through("whole", each) for key, each in zip(keys, values)]
            case ast.Assign(targets) if any(map(takes_many, targets)):
                node.value = through("whole", node.value)
            case ast.AugAssign(op=operator) if type(operator) in OPERATORS:
                return in_place(node)
            case ast.For(target) | ast.comprehension(target) if takes_many(target):
                node.iter = through("unpacked", node.iter)
            case ast.FormattedValue():
                node.value = through("written", node.value)
        return node
