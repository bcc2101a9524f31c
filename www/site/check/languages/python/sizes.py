"""How many items a built-in must read to go through a value, to compare it, or to hash it."""

import re
from array import array
from collections import deque
from dataclasses import fields, is_dataclass
from os.path import commonprefix
from typing import Any

from .loader import FILE

TEXTS = (str, bytes)
SEQUENCES = (list, tuple, bytearray, deque, array, type({}.values()))
SETS = (set, frozenset, type({}.keys()), type({}.items()))
COLLECTIONS = (*TEXTS, *SEQUENCES, *SETS, dict)
# An integer of up to this many bits is taken to cost no more than a small one.
WORD_BITS = 128
# A number in a text counts as one character, so that a key such as "row 12" has one size at any n.
SHORT_NUMBER = re.compile(r"(?<!\d)\d{1,5}(?!\d)")


def size_of(value: Any) -> int:
    if isinstance(value, str):
        return len(SHORT_NUMBER.sub("0", value))
    if isinstance(value, (*COLLECTIONS, range)):
        return len(value)
    return value.bit_length() // WORD_BITS if type(value) is int else 0


def as_compared(value: Any) -> Any:
    """A dataclass is compared and hashed as the tuple of its fields, unless the learner wrote its `__eq__`."""
    code = getattr(type(value).__eq__, "__code__", None)
    if code and code.co_filename != FILE and is_dataclass(value):
        return tuple(getattr(value, field.name, None) for field in fields(value) if field.compare)
    return value


def deep_size_of(value: Any, depth: int = 4) -> int:
    value = as_compared(value)
    if depth == 0 or isinstance(value, TEXTS) or not isinstance(value, COLLECTIONS):
        return size_of(value)
    items = value.values() if isinstance(value, dict) else value
    return len(value) + sum(deep_size_of(item, depth - 1) for item in items)


def hash_size_of(key: Any) -> int:
    """A string and a frozenset remember their hash. A tuple is taken to work it out each time."""
    return deep_size_of(key) if isinstance(as_compared(key), tuple) else 0


def compared(left: Any, right: Any) -> int:
    """The items that `left == right` reads before it finds a difference."""
    left, right = as_compared(left), as_compared(right)
    if not isinstance(left, COLLECTIONS) or type(left) is not type(right) or len(left) != len(right):
        return 0
    if isinstance(left, TEXTS):
        return size_of(commonprefix([left, right]))
    if not isinstance(left, SEQUENCES):
        return len(left) if left == right else 0
    read = 0
    for one, other in zip(left, right):
        read += 1 if one is other else 1 + compared(one, other)
        if one != other:
            break
    return read


def searched(items: Any, wanted: Any, to_the_end: bool = False) -> int:
    """The items that a search of a sequence reads before it finds `wanted`."""
    read = 0
    for item in items:
        read += 1 if item is wanted else 1 + compared(item, wanted)
        if not to_the_end and item == wanted:
            break
    return read
