from collections.abc import Awaitable
from typing import NamedTuple


class Point(NamedTuple):
    x: int


def opaque_items_may_differ(fs: list[Awaitable[int]]):  # unknown: not modelled
    assert len(fs) != 2 or fs[0] in fs[1:]


def tuples_may_be_one(a: tuple[list[int], ...], b: tuple[list[int], ...]):  # failed: a=(), b=()
    assert a is not b


def ranges_may_be_one(a: range, b: range):  # unknown: `is`
    assert a is not b


def records_may_be_one(a: Point, b: Point):  # unknown: `is`
    assert a is not b


def kept_apart(a: list[int], b: list[int | None]):  # verified # an input of type list[int] is never the same object as one of type list[int | None]
    size = len(a)
    b.append(1)
    assert len(a) == size
