"""Tests of an input's class that the library makes, or that meet a value computed from it."""

import enum
import operator
import statistics
from collections import OrderedDict
from typing import Any


class Level(enum.IntEnum):
    LOW = 1


def unbound(x: float):  # failed: unbound(x=0)
    return float.is_integer(x)


def unbound_in_map(x: float):  # failed: unbound_in_map(x=0)
    return list(map(float.is_integer, [x]))


def bound(x: float):  # verified
    return x.is_integer()


def floored(x: float):  # failed: floored(x=0)
    assert isinstance(x // 2, float)


def averaged(x: float):  # failed: averaged(x=1)
    assert x != 1 or isinstance(statistics.mean([x]), float)


def written(x: float):  # failed: written(x=1)
    assert x != 1 or str(x) == "1.0"


def bitwise(a: int, b: int):  # failed: bitwise(a=False, b=False)
    assert type(a | b) is int


def by_operator(n: int):  # failed: by_operator(n=True)
    assert not operator.is_(n, True)


def bool_key(ns: set[int]):  # failed: bool_key(ns={True})
    for n in ns:
        assert n is not True


def keys_keep_their_proof(d: dict[int, int], k: int):  # verified
    for n in d:
        if type(n) is not int:
            raise TypeError("no int")
    return d[k] if k in d else 0


def keys_are_distinct(ns: set[int]):  # verified
    if ns == {100, -3, 8}:
        assert type(max(ns)) is int


def by_issubclass(x: object):  # failed: by_issubclass(x='')
    assert not issubclass(type(x), str)


def by_a_table_of_classes(x: object):  # failed: by_a_table_of_classes(x='')
    assert {str: 1}.get(type(x)) is None


def as_a_key(x: object):  # failed: as_a_key(x=[])
    return x in {1, 2}


def by_a_handler(x: object):  # failed: by_a_handler(x='')
    try:
        return int(x)
    except TypeError:
        return None


def within_a_tuple(x: Any):  # failed: within_a_tuple(x='a')
    assert (x, 1) != ("a", 1)


def by_a_look_up(x: Any):  # failed: by_a_look_up(x='a')
    assert {"a": 1}.get(x) is None


def among_the_keys(d: dict[Any, int]):  # failed: among_the_keys(d={'a': 0})
    assert "a" not in d


def enumeration(n: int):  # failed: enumeration(n=Level.LOW)
    assert not isinstance(n, Level)


def subclass_of_a_container(d: dict[str, int]):  # unknown: dict's subclass OrderedDict
    assert not isinstance(d, OrderedDict)


def by_name(x: object):  # failed: by_name(x='')
    assert type(x).__name__ not in ("str", "Level")


def text_keeps_its_proof(a: float, b: float, c: float):  # verified
    return f"{a} {b} {c}".strip()


def one_of_two_texts(first, second, at: int):  # failed: b''
    first.strip(), second.strip()
    assert not isinstance([first, second][at % 2], bytes)


def one_of_two_with_itself(first: Any, second: Any, at: int):  # failed: nan
    chosen = (first, second)[at % 2]
    assert chosen == chosen
