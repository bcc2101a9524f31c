"""The hooks that rewritten code calls. Each does what the code did, and charges its line for it."""

import operator
from collections.abc import Callable, Iterator
from types import GeneratorType, MethodDescriptorType, WrapperDescriptorType
from typing import Any

from .built_ins import FREE, HASHES_ITS_KEY, LAZY, Price, exactly
from .built_ins import price_of_call, price_of_edit, price_of_operator
from .loader import FILE, MODULE, running_line
from .sizes import COLLECTIONS, deep_size_of, hash_size_of, size_of

# The built-ins whose first argument is a function that they call.
TAKES_FUNCTION = {"map", "filter", "reduce", "starmap", "takewhile", "dropwhile", "filterfalse"}
# The built-ins that may return a larger collection than they were given, as `bytes(n)` does.
BUILDS = {"bytes", "bytearray", "join", "format"}


class TooManySteps(BaseException):
    """It is no `Exception`, so that a learner's `except Exception` lets it through."""


def is_learners(function: Any) -> bool:
    code = getattr(function, "__code__", None)
    return (code is not None and code.co_filename == FILE) or getattr(function, "__module__", "") == MODULE


class Meter:
    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.reset()

    def reset(self) -> None:
        self.steps = 0
        # The `LineCost` of ../jobs.ts for each line.
        self.lines: dict[int, dict] = {}

    def charge(self, price: Price, is_unknown: bool = False, line: int | None = None) -> None:
        steps, most = price
        line = line or (any(price) or is_unknown) and running_line()
        if not line:
            return
        cost = self.lines.setdefault(line, {"line": line, "steps": 0, "doubt": 0, "isUnknown": False})
        cost["steps"] += steps
        cost["doubt"] += max(0, most - steps)
        cost["isUnknown"] |= is_unknown
        self.steps += steps
        if self.steps > self.limit:
            raise TooManySteps

    def whole(self, value: Any) -> Any:
        """Charges for a value that is read from end to end, and returns what to read."""
        self.charge(exactly(size_of(value)))
        return self.drawn(value)

    def drawn(self, value: Any) -> Any:
        """Charges for each item that is drawn from an iterator. A generator's lines pay for its own."""
        return self.counting(value) if isinstance(value, Iterator) and not isinstance(value, GeneratorType) else value

    def counting(self, items: Any) -> Iterator:
        for item in items:
            self.charge((1, 1))
            yield item

    def unpacked(self, value: Any) -> Any:
        """A loop such as `for first, *rest in rows` copies each item whole."""
        return map(self.whole, value)

    def written(self, value: Any) -> Any:
        self.charge(exactly(deep_size_of(value)))
        return value

    def hashed(self, key: Any) -> Any:
        self.charge(exactly(hash_size_of(key)))
        return key

    def chained(self, value: Any) -> Any:
        """One side of a chain such as `a == b == c`, which may or may not be read."""
        self.charge((0, deep_size_of(value)))
        return value

    def edited(self, items: Any) -> "Edited":
        return Edited(self, items)

    def operate(self, name: str, left: Any, right: Any) -> Any:
        self.charge(price_of_operator(name, left, right))
        result = getattr(operator, name)(self.drawn(left) if name == "contains" else left, self.drawn(right) if name == "iadd" else right)
        if type(result) is int:
            self.charge((0, size_of(result)))
        elif result is not left or name == "imul":
            self.charge(exactly(size_of(result)))
        return result

    def within(self, item: Any, items: Any) -> bool:
        return self.operate("contains", items, item)

    def callee(self, function: Any) -> Any:
        """Returns what to call in place of `function`."""
        # `super()` and `locals()` look at their caller, so they must be called directly.
        if not callable(function) or is_learners(function) or function in (super, locals, vars):
            return function
        return lambda *args, **options: self.call(function, args, options)

    def call(self, function: Callable, args: tuple, options: dict) -> Any:
        if isinstance(function, (MethodDescriptorType, WrapperDescriptorType)) and args:
            # `str.join(a, b)` is `a.join(b)`.
            function, args = function.__get__(args[0]), args[1:]
        name = getattr(function, "__name__", type(function).__name__)
        owner = getattr(function, "__self__", None)
        price = price_of_call(name, owner, args)
        self.charge(price or (0, deep_size_of((owner, *args))), is_unknown=price is None)

        is_lazy = name in LAZY or name in ("all", "any")
        args = [self.counting(each) if is_lazy and isinstance(each, (*COLLECTIONS, range)) else each for each in args]
        if name not in FREE and name not in HASHES_ITS_KEY:
            args = list(map(self.drawn, args))
        if name == "from_iterable":
            args = [map(self.counting, args[0])]
        if name in TAKES_FUNCTION:
            args[0] = self.callee(args[0])
        if "key" in options:
            options["key"] = self.callee(options["key"])
        result = function(*args, **options)
        if price is None or name in BUILDS:
            self.charge((size_of(result) if price else 0, deep_size_of(result)))
        return result


class Edited:
    """Stands in for a collection while a slice of it is assigned to, or a part of it is deleted."""

    def __init__(self, meter: Meter, items: Any) -> None:
        self.meter, self.items, self.size = meter, items, size_of(items)

    def __getitem__(self, key: Any) -> Any:
        return self.meter.whole(self.items[key])

    def __setitem__(self, key: Any, value: Any) -> None:
        self.items[key] = value
        self.meter.charge(price_of_edit(self.items, key, self.size))

    def __delitem__(self, key: Any) -> None:
        del self.items[key]
        self.meter.charge(price_of_edit(self.items, key, self.size))
