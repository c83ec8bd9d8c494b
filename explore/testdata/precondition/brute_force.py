"""Holds the claims on standard input, about the preconditions of functions.py, against every small input."""

import itertools
import json
import sys
import types
from collections.abc import Iterator

INTS = [-3, -2, -1, 0, 1, 2, 3, 4, 50, 51]
LISTS = [list(items) for size in range(4) for items in itertools.product([-1, 0, 1], repeat=size)]
DOMAINS = {
    int: INTS,
    bool: [False, True],
    str: ["", "a", "b", "ab", "ba"],
    int | None: [None, *INTS],
    int | str: [1, True, "a"],
    float | str: [1.5, 1, True, "a"],
    object: [None, 1, "a", [], object()],
    list[int]: LISTS,
    Iterator[int]: LISTS,
    dict[int, int]: [dict.fromkeys(keys, 0) for keys in LISTS],
}


class Excluded(BaseException):
    pass


def assume(condition):
    if not condition:
        raise Excluded


choice = 0
harness = sys.modules["pinaka"] = types.ModuleType("pinaka")
vars(harness).update(assume=assume, nondet_int=lambda: choice, nondet_bool=lambda: choice > 0)
functions = __import__("functions")


def is_safe(function, inputs):
    global choice
    for choice in INTS:
        try:
            function(**inputs)
        except ValueError:  # which they raise only on purpose
            pass
        except Exception:
            return False
    return True


for claim in json.load(sys.stdin):
    function = getattr(functions, claim["Function"])
    types_of = function.__annotations__
    for values in itertools.product(*(DOMAINS[kind] for kind in types_of.values())):
        inputs = dict(zip(types_of, values))
        if claim["Function"] == "first_of":
            used = {name: iter(items) for name, items in inputs.items()}
            assert not eval(claim["Condition"], dict(used)) or is_safe(function, used), (claim, inputs)
            continue
        try:
            safe = is_safe(function, inputs)
        except Excluded:
            continue
        holds = eval(claim["Condition"], dict(inputs))
        assert safe == holds or safe and not claim["Exact"], (claim, inputs)
