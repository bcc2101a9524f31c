"""Copies a learner's values for show, without running any of their code or changing anything.

A subclass may replace any method, and even `isinstance` can run a property. So values are told
apart by `type`, and read through the built-in classes. The result is a `Value` of ../recording.ts.
"""

import math
from array import array
from collections import deque
from collections.abc import Iterator
from enum import Enum
from types import BuiltinFunctionType, FunctionType, GetSetDescriptorType, MemberDescriptorType
from types import MethodType, ModuleType
from typing import Any

from .loader import MODULE

FORMS = {
    list: "list", tuple: "list", deque: "list", array: "list", bytearray: "list",
    set: "set", frozenset: "set", dict: "map",
}  # fmt: skip
CODE = (FunctionType, BuiltinFunctionType, MethodType, ModuleType, type)
LARGEST_EXACT_IN_JSON = 2**53


def is_code(value: Any) -> bool:
    return issubclass(type(value), CODE)


def attributes_of(value: Any) -> dict[str, Any]:
    """An object's attributes and slots, and the data that its classes hold. No property is run."""
    own, shared = {}, {}
    for owner in reversed(type(value).__mro__):
        is_learners = vars(owner).get("__module__") == MODULE
        for name, member in vars(owner).items():
            if name == "__dict__" and type(member) in (GetSetDescriptorType, MemberDescriptorType):
                own.update(member.__get__(value))
            elif not is_learners or name.startswith(("__", "_abc_")):
                continue
            elif type(member) is MemberDescriptorType:
                try:
                    own[name] = member.__get__(value)
                except AttributeError:
                    pass  # The slot is not set yet.
            elif not hasattr(type(member), "__get__"):
                shared[name] = member
    return own | {name: member for name, member in shared.items() if name not in own}


class Snapshot:
    """The values at one moment."""

    def __init__(self, limits: dict[str, int]) -> None:
        self.limits, self.room = limits, 0

    def of(self, value: Any) -> dict:
        self.room = self.limits["values"]
        return self.copy(value, ())

    def copy(self, value: Any, within: tuple[int, ...]) -> dict:
        self.room -= 1
        kind = type(value)
        if kind is int and abs(value) < LARGEST_EXACT_IN_JSON:
            return {"text": str(value), "json": value}
        base = next((base for base in FORMS if issubclass(kind, base)), None)
        is_object = vars(kind).get("__module__") == MODULE and not issubclass(kind, (Enum, int, str))
        if not base and not is_object:
            return self.scalar(value)
        if id(value) in within:
            return {"text": "↻ a cycle"}
        if len(within) == self.limits["depth"]:
            return {"text": "…", "isCut": True}

        form, inside = FORMS.get(base, "object"), (*within, id(value))
        size, entries = contents_of(value, base)
        keys, items = [], []
        for key, item in entries:
            if self.room <= 0 or len(items) == self.limits["items"]:
                break
            if form == "map":
                keys.append(self.copy(key, inside))
            elif form == "object":
                keys.append({"text": key, "json": key})
            items.append(self.copy(item, inside))
        copy = {"form": form, "type": kind.__name__, "items": items, "more": size - len(items)}
        if form in ("map", "object"):
            copy["keys"] = keys
        if base not in (tuple, frozenset):
            copy["id"] = id(value)
        return copy

    def scalar(self, value: Any) -> dict:
        kind, longest = type(value), self.limits["text"]
        if kind is int:
            is_huge = abs(value) >= 10**longest
            return {"text": "a huge integer", "isCut": True} if is_huge else {"text": str(value)}
        if kind in (str, bytes) and len(value) > longest:
            return {"text": f"{value[:longest]!r}…", "isCut": True}
        if value is None or kind in (bool, str) or (kind is float and math.isfinite(value)):
            return {"text": repr(value), "json": value}
        if kind in (float, complex, bytes, range):
            return {"text": repr(value)[:longest]}
        if issubclass(kind, Enum):
            return {"text": f"{kind.__name__}.{attributes_of(value).get('_name_')}"}
        return {"text": f"<{kind.__name__}>"}


def contents_of(value: Any, base: type | None) -> tuple[int, Iterator[tuple[Any, Any]]]:
    """How many items `value` has, and each with its key."""
    if base is None:
        attributes = attributes_of(value)
        return len(attributes), iter(attributes.items())
    entries = iter(dict.items(value)) if base is dict else enumerate(base.__iter__(value))
    return base.__len__(value), entries
