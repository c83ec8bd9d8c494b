from __future__ import annotations

import functools
import mmap
from collections import Counter, defaultdict, deque
from enum import Enum
from typing import TYPE_CHECKING, Any, Callable, Dict, List, Literal, NamedTuple, NewType, Optional, TypedDict, TypeVar

if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping, Sequence

T = TypeVar("T")
Text = TypeVar("Text", str, bytes)
Id = NewType("Id", int)
Grid = List[List[T]]
Nested = List["int | Nested"]
type Pair[K] = tuple[K, K]


class Colour(Enum):
    RED = 1
    BLUE = 2


class Point(NamedTuple):
    x: int
    y: int = 0


class Movie(TypedDict):
    year: int


def old_names(xs: List[int], d: Dict[str, int], n: Optional[int]):  # failed: old_names(xs=[], d={}, n=None)
    return len(xs) + len(d) + n


def abstract(xs: Sequence[int]):  # failed: abstract(xs=()) # Sequence is explored as: list[int] | tuple[int, ...]
    return xs + []


def mapping(d: Mapping[str, int]):  # verified # Mapping is explored as: dict[str, int]
    return d.get("a", 0) + 1


def literal(mode: Literal["r", "w", 3]):  # failed: literal(mode=3)
    return mode + "b"


def aliases(grid: Grid[str], pair: Pair[Id]):  # failed: aliases(grid=[], pair=(0, 77))
    assert pair[1] != 77


def generic_alias(grid: Grid[str]):  # verified
    return grid and grid[0] and grid[0][0] + "!"


def recursive_alias(tree: Nested):  # verified
    return len(tree)


def constrained(a: Text, b: Text):  # verified # the type variable Text is explored as: str
    return a + b


def modern[N: int](a: N):  # verified
    return a == 1


def anything(x: Any):  # verified # x: str (not fully annotated)
    return x.startswith("a")


def implicit_none(x: int = None):  # failed: implicit_none()
    return x + 1


def enumerated(colour: Colour):  # failed: enumerated(colour=Colour.BLUE)
    return {Colour.RED: 0}[colour]


def record(point: Point, movie: Movie):  # failed: record(point=Point(0, 5), movie={'year': 1999})
    assert point.y != 5 or movie["year"] != 1999


def called(f: Callable[[int], int]):  # verified
    return f(1)


def never_called(f: Callable[[int], int], x: int):  # failed: never_called(f=lambda _: 0, x=0)
    return 1 // x


def called_default(x: int, f: Callable[[int], int] = lambda n: n - 4321):  # failed: called_default(x=4321)
    return 1 // f(x)


def unused(s: mmap.mmap, x: int):  # verified
    return x + 1


def unwritable(s: mmap.mmap, x: int):  # unknown: ZeroDivisionError cannot be ruled out
    return 1 // x


def kinds(a: int, /, b: int, *rest: int, c: int):  # failed: kinds(0, 0, *(7,), c=0)
    assert rest != (7,)


def keywords(a: int, **more: int):  # failed: 'k': 9})
    assert "a" not in more
    assert more.get("k") != 9


def shifted(function):
    @functools.wraps(function)
    def wrapper(n):
        return function(n + 5)

    return wrapper


@shifted
def decorated(x: int):  # failed: decorated(-5)
    return 1 // x


def supplied(function):
    return lambda: function(1)


@supplied
def reshaped(x: int):  # unknown: a decorator may have changed the parameters
    return x


def queue(q: deque[int], xs: list[int]):  # failed: queue(q=deque([555]), xs=[])
    size = len(xs)
    assert not q or q.popleft() != 555
    assert len(xs) == size


def counted(tally: Counter[str], groups: defaultdict[int, list[int]]):  # verified
    groups[tally["a"]].append(1)


def exhausted(items: Iterator[int]):  # failed: exhausted(items=iter(()))
    return next(items)


def spanned(span: range):  # failed: spanned(span=range(
    assert len(span) != 1234
