"""What Python's operators and built-ins cost, by the complexities that its documentation gives.

A price is the items that are certainly read, and the most that may be. A built-in that is not
listed here has an unknown cost, and the price None.
"""

from collections import Counter, deque
from math import ceil, log2
from typing import Any

from .sizes import COLLECTIONS, SEQUENCES, SETS, TEXTS
from .sizes import compared, deep_size_of, hash_size_of, searched, size_of

Price = tuple[int, int]

# These take the same time at any size.
FREE = set(
    """len isinstance type id range iter next enumerate reversed bool getattr setattr hasattr super
    object callable slice chr ord count repeat itemgetter attrgetter getitem setitem neg not_ truth
    append appendleft popleft keys values items popitem move_to_end cast __len__ __getitem__
    __setitem__ __init__""".split()
)
# These are free on a number of ordinary size.
ARITHMETIC = set(
    """abs int float round divmod pow hash sqrt isqrt floor ceil fabs copysign bit_length bit_count
    __abs__ __add__ __sub__ __mul__""".split()
)
# These read items only when their result is read, and are charged for each at that time.
LAZY = set(
    """map filter zip zip_longest chain from_iterable islice compress takewhile dropwhile
    filterfalse groupby accumulate starmap pairwise""".split()
)
READS_ARGUMENTS = set(
    """sum min max list tuple set frozenset dict deque Counter defaultdict OrderedDict array bytes
    bytearray reduce prod join extend extendleft update fromkeys subtract difference_update""".split()
)
READS_DEEPLY = {"print", "pprint", "str", "repr", "format", "deepcopy", "dumps"}
READS_ITS_OWNER = {"copy", "reverse", "clear", "total", "split", "replace", "upper", "lower"}
HASHES_ITS_KEY = {"get", "add", "discard", "setdefault", "remove", "pop", "__contains__"}
SET_OPERATORS = {
    "union": "or_", "intersection": "and_", "isdisjoint": "and_", "difference": "sub",
    "symmetric_difference": "xor", "issubset": "le", "issuperset": "ge",
}  # fmt: skip
COMPARISONS = {"eq", "ne", "lt", "le", "gt", "ge"}


def exactly(items: int) -> Price:
    return items, items


def price_of_call(name: str, owner: Any, args: tuple) -> Price | None:
    """The price of a call, apart from any iterator that it reads and any collection that it builds."""
    size, first = size_of(owner), args[0] if args else None
    if isinstance(owner, (*SETS, dict)) and name in HASHES_ITS_KEY:
        return exactly(hash_size_of(first))
    if isinstance(owner, SETS) and name in SET_OPERATORS:
        # Anything but a set is read in full, and not looked up in.
        operator = SET_OPERATORS[name]
        prices = [price_of_operator(operator, owner, each)[0] if isinstance(each, SETS) else size_of(each) for each in args]
        return exactly(sum(prices) + (size if operator in ("or_", "sub", "xor") else 0))
    if isinstance(owner, SEQUENCES) and name in ("pop", "insert"):
        moved = len(range(size)[first:]) if args else 0
        return exactly(min(moved, size - moved) if isinstance(owner, deque) else moved)
    if isinstance(owner, SEQUENCES) and name in ("count", "index", "remove", "__contains__"):
        # `remove` goes on to move the rest of the list, and `index` may be told where to start.
        read = searched(owner, first, name in ("count", "remove")) if len(args) == 1 else 0
        return read, deep_size_of(owner)
    if isinstance(owner, TEXTS) and name in ("count", "find", "index", "startswith", "endswith", "strip"):
        return size if name == "count" else 0, size
    if name.strip("_") in COMPARISONS:
        return price_of_operator(name.strip("_"), *(owner, *args)[-2:])
    if name in ("sorted", "sort", "most_common"):
        size = size_of(first) if name == "sorted" else size
        return size, ceil(size * log2(size + 2))
    if name in ("all", "any"):
        return 0, size_of(first)
    if name in READS_DEEPLY:
        return exactly(size + sum(map(deep_size_of, args)))
    if name in READS_ITS_OWNER:
        return exactly(size or size_of(first))
    if name == "sum" and len(args) > 1 and isinstance(args[1], COLLECTIONS):
        return None
    if name in READS_ARGUMENTS:
        return sum(map(size_of, args)), sum(map(deep_size_of, args))
    if name in ARITHMETIC:
        return 0, sum(map(deep_size_of, (owner, *args)))
    if name == "bin":
        return exactly(first.bit_length())
    return (0, 0) if name in FREE or name in LAZY or name.endswith(("Error", "Exception")) else None


def price_of_operator(name: str, left: Any, right: Any) -> Price:
    """`name` is the operator's name in the module `operator`. A collection that it builds is extra."""
    sizes = size_of(left), size_of(right)
    if name == "contains":
        if isinstance(left, TEXTS):
            return size_of(left.partition(right)[0]) if right else 0, sizes[0]
        if isinstance(left, SEQUENCES):
            return searched(left, right), deep_size_of(left)
        return exactly(hash_size_of(right))
    if isinstance(left, Counter) and name not in ("eq", "ne"):
        return exactly(sum(sizes))
    if isinstance(left, SETS) and isinstance(right, SETS):
        # A test of one set against another is charged its worst case, since a set has no order.
        smaller, larger = sizes if name in ("le", "lt") else sizes[::-1]
        if name in COMPARISONS:
            return exactly(smaller if smaller == larger or (smaller < larger and name not in ("eq", "ne")) else 0)
        return exactly({"and_": min(sizes), "sub": sizes[0], "iand": sizes[0]}.get(name, sizes[1]))
    if name in COMPARISONS:
        return compared(left, right), min(deep_size_of(left), deep_size_of(right))
    if type(left) is int and type(right) is int:
        return 0, max(sizes)
    # `+=` and `|=` read their right side.
    return exactly(sizes[1] if name in ("iadd", "ior") else 0)


def price_of_edit(items: Any, key: Any, size_before: int) -> Price:
    """The price of having assigned to a slice, or deleted. Later items move if the length changed."""
    if not isinstance(items, SEQUENCES):
        return exactly(hash_size_of(key))
    cut = range(size_before)[key if isinstance(key, slice) else slice(key, key + 1 or None)]
    if len(items) == size_before or (isinstance(items, deque) and cut.start == 0):
        return exactly(len(cut))
    return exactly(max(size_before, len(items)) - min(cut.start, cut.stop))
