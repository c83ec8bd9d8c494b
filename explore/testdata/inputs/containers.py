from dataclasses import dataclass
from enum import Enum
from typing import Dict, Generic, NotRequired, Required, TypedDict, TypeVar

T = TypeVar("T")


class Stack(list[T], Generic[T]):
    def top(self):  # failed: Stack([])
        return self[-1]


class Words(Stack[str]):
    def initial(self):  # failed: Words([''])
        return self and self[0][0]

    def safe(self):  # verified
        return self[0].upper() if self else ""


class Prices(Dict[str, int]):
    def __init__(self, entries: dict[str, int], currency: str):
        super().__init__(entries)
        self.currency = currency

    def share(self):  # failed: Prices({'a': 0}, 'x')
        return self.currency == "x" and 1 // self.get("a", 1)


class Name(str):
    def initial(self):  # failed: Name('')
        return self[0]


class Pair(tuple[int, int]):
    def ratio(self):  # failed: Pair((0, 0))
        return self[0] // self[1]

    def second(self):  # verified
        return self[1]


class Count(int):
    def inverse(self):  # failed: Count(0)
        return 1 // self


class Color(Enum):
    RED = 1
    BLUE = 2


@dataclass(frozen=True)
class Point:
    x: int


def by_enum(d: dict[Color, int]):  # failed: (Color.BLUE, 0)
    return 1 // d.get(Color.BLUE, 1)


def every_enum(d: dict[Color, int]):  # verified
    assert len(d) <= 2
    return d.get(Color.RED)


def by_object(d: dict[Point, int]):  # failed: by_object(d=dict(((Point(7531), 0),)))
    return 1 // d.get(Point(7531), 1)


def by_tuple(d: dict[tuple[int, str], int]):  # failed: by_tuple(d={(1, 'a'): 0})
    return 1 // d.get((1, "a"), 1)


def set_of_objects(points: set[Point]):  # failed: Point(2)
    assert Point(1) not in points or Point(2) not in points


class Options(TypedDict, total=False):
    name: "Required[str]"
    size: int


class Sized(TypedDict):
    size: NotRequired[int]


def optional_key(options: Options):  # failed: optional_key(options={'name': ''})
    return options["size"]


def required_key(options: Options):  # verified
    return options["name"], options.get("size", 0) + 1


def present_key(options: Sized):  # failed: present_key(options={'size': 0})
    return 1 // options.get("size", 1)
