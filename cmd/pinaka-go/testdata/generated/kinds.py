import enum
import re
from collections import Counter, deque, namedtuple
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property


class Colour(enum.Enum):
    RED = 1
    BLUE = 2


Pair = namedtuple("Pair", "left right")


@dataclass
class Point:
    x: int
    y: int


class Shelf:
    def __init__(self, size: int) -> None:
        self._size = size
        self._items = {}

    @property
    def size(self) -> int:
        return self._size

    @size.setter
    def size(self, size: int) -> None:
        self._size = abs(size)

    @cached_property
    def double(self) -> int:
        return 2 * self._size

    def __repr__(self) -> str:
        return f"Shelf({self._size}, {self._items})"

    def __len__(self) -> int:
        return self._size

    def __eq__(self, other: "Shelf") -> bool:
        return self._size == other._size

    def __lt__(self, other: int):
        return NotImplemented

    def __hash__(self) -> int:
        return hash((self._size, "shelf"))

    def __mod__(self, n: int) -> int:
        return self._size % n

    def __radd__(self, n: int) -> int:
        return n + self._size

    def __contains__(self, key: int) -> bool:
        return key == self._size

    def __getitem__(self, key: int) -> int:
        return key * self._size

    def __setitem__(self, key: int, item: str) -> None:
        self._items[key] = item

    def __iter__(self):
        return iter([self._size])

    def __call__(self, n: int) -> int:
        return n - self._size

    def __secret(self) -> int:
        return self._size + 3


def values(n: int):
    return Colour.RED, Pair(n, [n]), Point(n, 1), Fraction(n, 3), deque([n], 2), Counter("aa"), re.match("(a)b", "abc")


def lazy(n: int):
    return map(abs, [n, -n])


def nested(n: int):
    return {"squares": (i * n for i in range(3)), "nan": float("nan")}


@contextmanager
def opened(log: list[int], n: int):
    log.append(1)
    yield 10 // n
    log.append(2)


def test_like_name(type: int, result: list[int]) -> None:
    result.append(type)


def grow(xs: list[int]) -> int:
    """post: len(xs) == len(__old__.xs) + _"""
    xs.append(0)
    return 2


def first(xs: list[int]) -> list[int]:
    """post: _[0] == _[0]"""
    return xs


def sign(n: int) -> int:
    """post: implies(n < 0, _ == -1)"""
    return 1 if n > 0 else 0
