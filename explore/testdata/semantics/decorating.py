"""The rarer parts of functools, dataclasses, enum and abc."""

import abc
import collections
import dataclasses
import enum
import functools
from collections.abc import Sequence


@functools.singledispatch
def _describe(value, suffix=""):
    return "thing" + suffix


@_describe.register
def _(value: int | None, suffix=""):
    return "number" + suffix


@_describe.register(Sequence)
def _(value, suffix=""):
    return "sequence"


_describe.register(str, lambda value, suffix="": "text")


def dispatched(a: int):
    return [_describe(value) for value in (a, True, None, 1.5, "a", [a], ())], _describe.dispatch(bool)(a, suffix="!")


class _Cell:
    def store(self, value, scale=1):
        return value * scale

    double = functools.partialmethod(store, scale=2)
    seven = functools.partialmethod(lambda self, a, b: a - b, 7)
    negated = functools.partialmethod(staticmethod(lambda a, b: a - b), 0)

    @functools.singledispatchmethod
    def show(self, value):
        return "other"

    @show.register
    def _(self, value: int):
        return self.store(value, 3)


def methods(a: int):
    cell = _Cell()
    return cell.double(a), cell.seven(a), _Cell.seven(cell, a), cell.negated(a), cell.show(a), cell.show("a")


def wrapping_anything(a: int):
    class Callable:
        """Called."""

        def __call__(self):
            return a

    wrapped = Callable()
    wrapped.mark = a
    first = functools.wraps(wrapped)(lambda: 0)
    second = functools.wraps(methods, assigned=("__name__",), updated=())(lambda: 0)
    return first.__name__, first.__doc__, first.mark, first.__wrapped__(), second.__name__, second.__qualname__


def made_data_class(a: int):
    Point = collections.namedtuple("Point", "x y")
    Made = dataclasses.make_dataclass("Made", ["p", ("n", int, dataclasses.field(default=2, metadata={"k": 1}))], order=True)
    plain = dataclasses.asdict(Made(Point(a, [1])))
    return repr(Made(a)), Made(a) < Made(1), plain["p"].y, plain["n"], dataclasses.fields(Made)[1].metadata["k"]


class _Loud:
    def shout(self):
        return self.name.upper()


class _Column(_Loud, enum.Enum):
    _ignore_ = "scratch"
    scratch = 0
    name = enum.auto()
    value = enum.auto()
    kind = int
    limit = enum.nonmember(10)

    @enum.property
    def label(self):
        return self.name + "!"


def enumerations():
    listed = [(each.name, each.shout(), each.label) for each in _Column]
    made = enum.Enum("Made", "a b", module=__name__, type=int)
    return listed, _Column.value.value, _Column.name.name, _Column.limit, hasattr(_Column, "scratch"), made.b + 1


def enumeration_tables(a: int):
    class Level(enum.IntEnum):
        LOW, HIGH, TOP = 1, 2, 2

    return a in Level._value2member_map_, Level._member_names_


def strict_flags(a: int):
    """
    only
    try: 3
    try: 4
    """

    @enum.verify(enum.UNIQUE)
    class Mode(enum.Flag, boundary=enum.STRICT):
        READ, WRITE = 1, 2

    return Mode(a).name


def abstract_names():
    class Shape(abc.ABC):
        @abc.abstractclassmethod
        def make(cls):
            pass

        @abc.abstractmethod
        def area(self):
            pass

    return sorted(Shape.__abstractmethods__)


def kept_bits():
    class Mode(enum.IntFlag):
        READ, WRITE = 1, 2

    return [(repr(mode), mode.name, len(mode), int(mode & 3)) for mode in (Mode(8), Mode(9), Mode.WRITE | 13)]


def private_names():
    class Kind(enum.Enum):
        _a__b, __c, D = 1, 2, enum.member(len)

    return [each.name for each in Kind]
