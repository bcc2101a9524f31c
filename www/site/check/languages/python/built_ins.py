"""What Python's operators and built-in functions cost, in items read."""

import operator
from array import array
from collections import Counter, deque
from collections.abc import Callable, Iterator
from types import GeneratorType
from typing import Any

from .loader import FILE, MODULE

SEQUENCES = (list, tuple, str, bytes, bytearray, deque, array, type({}.values()))
SETS = (set, frozenset, type({}.keys()), type({}.items()))
COLLECTIONS = (*SEQUENCES, *SETS, dict)
# An integer of up to this many bits is taken to cost no more than a small one.
WORD_BITS = 128
# Joining strings is free up to this length, so that building a key such as "row 12" is no scan.
KEY_LENGTH = 32

# Calling these costs no steps. The items of an iterator such as `zip` count when they are read.
FREE = set(
    """len abs isinstance type id range iter next enumerate reversed zip map filter bool int
    getattr setattr hasattr super locals vars chain from_iterable repeat itemgetter partial
    append appendleft popleft add discard get setdefault keys values items popitem __getitem__
    __setitem__""".split()
)
READS_ARGUMENTS = set(
    """sum min max all any sorted list tuple set frozenset dict deque Counter bytearray reduce prod
    join extend update fromkeys copy countOf heapify issuperset""".split()
)
READS_DEEPLY = {"print", "pprint", "str", "repr", "format", "deepcopy", "dumps"}
READS_ITS_OWNER = set(
    """count index remove insert pop reverse sort copy find replace split strip most_common total
    union intersection difference issubset""".split()
)
# The methods of READS_ITS_OWNER that are free in a set or a dict.
HASHED = {"remove", "pop"}


def size_of(value: Any) -> int:
    if isinstance(value, (*COLLECTIONS, range)):
        return len(value)
    return value.bit_length() // WORD_BITS if type(value) is int else 0


def deep_size_of(value: Any, depth: int = 4) -> int:
    if depth == 0 or isinstance(value, str) or not isinstance(value, COLLECTIONS):
        return 0
    items = value.values() if isinstance(value, dict) else value
    return len(value) + sum(deep_size_of(item, depth - 1) for item in items)


def is_learners(function: Any) -> bool:
    code = getattr(function, "__code__", None)
    return code.co_filename == FILE if code else getattr(function, "__module__", "") == MODULE


class Meter:
    """The hooks that rewritten code calls. Each does what the code did, and charges for it."""

    is_on = False

    def read(self, items: int) -> None:
        raise NotImplementedError

    def doubt(self, items: int) -> None:
        """Takes items that a built-in may or may not have read."""
        raise NotImplementedError

    def whole(self, value: Any) -> Any:
        """Charges for a value that is read from end to end, and returns what to read."""
        if not self.is_on or isinstance(value, GeneratorType):
            return value
        if isinstance(value, Iterator):
            return self.counting(value)
        self.read(size_of(value))
        return value

    def counting(self, items: Iterator) -> Iterator:
        is_zip = isinstance(items, zip)
        for item in items:
            self.read(len(item) if is_zip else 1)
            yield item

    def looped(self, value: Any) -> Any:
        """A loop pays for its own turns, but not for the tuple that `zip` builds in each."""
        return self.counting(value) if self.is_on and isinstance(value, zip) else value

    def unpacked(self, value: Any) -> Any:
        """A loop such as `for first, *rest in rows` copies each item whole."""
        return map(self.whole, value) if self.is_on else value

    def searched(self, value: Any) -> Any:
        """Charges for `in` or `del`, which are free in a set, a dict or a range."""
        return value if isinstance(value, (*SETS, dict, range)) else self.whole(value)

    def written(self, value: Any) -> Any:
        if self.is_on:
            self.read(deep_size_of(value))
        return value

    def operate(self, name: str, left: Any, right: Any) -> Any:
        result = getattr(operator, name)(left, right)
        if not self.is_on:
            return result
        if type(left) is int and type(right) is int:
            self.doubt(max(size_of(left), size_of(right), size_of(result)))
        elif isinstance(result, str) and name in ("add", "iadd"):
            self.doubt(len(result) // KEY_LENGTH)
        elif result is left and name.startswith("i"):
            # A change in place reads only its right side, but a Counter's, `&=` and `*=` read both.
            if isinstance(left, Counter) or name in ("iand", "imul"):
                self.read(size_of(left))
        elif isinstance(result, bool):
            # A comparison stops at the end of the shorter side. One item is no more than a number.
            if min(size_of(left), size_of(right)) > 1:
                shorter = min(left, right, key=size_of)
                self.read(deep_size_of(shorter) or size_of(shorter))
        elif isinstance(left, SETS) and name in ("and_", "sub"):
            self.read(min(size_of(left), size_of(right)) if name == "and_" else size_of(left))
        else:
            self.read(size_of(result))
            if isinstance(left, Counter):
                self.doubt(size_of(left) + size_of(right))
        return result

    def callee(self, function: Any) -> Any:
        """Returns what to call in place of `function`."""
        if not self.is_on or not callable(function) or is_learners(function):
            return function
        name = getattr(function, "__name__", "")
        if name in FREE and name not in ("map", "filter"):
            return function
        return lambda *args, **options: self.call(function, name, args, options)

    def call(self, function: Callable, name: str, args: tuple, options: dict) -> Any:
        owner = getattr(function, "__self__", None)
        if "key" in options:
            options["key"] = self.callee(options["key"])
        if name in ("map", "filter"):
            args = (self.callee(args[0]), *args[1:])
        elif name in READS_DEEPLY:
            self.read(sum(map(deep_size_of, args)))
        elif name in READS_ITS_OWNER and isinstance(owner, COLLECTIONS):
            is_hashed = name in HASHED and isinstance(owner, (*SETS, dict))
            if not is_hashed and not (name == "pop" and args in ((), (-1,))):
                self.read(size_of(owner))
        elif name in READS_ARGUMENTS:
            args = tuple(map(self.whole, args))
        elif name == "bin":
            self.read(operator.index(args[0]).bit_length())
        else:
            self.doubt(sum(map(size_of, (owner, *args, *options.values()))))
            args = tuple(self.doubting(each) if isinstance(each, Iterator) else each for each in args)
        return function(*args, **options)

    def doubting(self, items: Iterator) -> Iterator:
        for item in items:
            self.doubt(1 + size_of(item))
            yield item
