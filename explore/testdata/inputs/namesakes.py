"""Types that are written nearly alike are not one type, in a union or for aliasing."""

from collections import OrderedDict, abc
from typing import Annotated, Generic, NamedTuple, TypedDict, TypeVar

import namesakes_home as home
from annotated_types import Gt, Lt, MinLen

T = TypeVar("T")


class Item:
    def size(self) -> int:
        return 1


class Point(NamedTuple):
    x: int


class Row(TypedDict):
    x: int


class Box(NamedTuple, Generic[T]):
    content: T


def instance_or_class(x: Item | type[Item]) -> int:  # failed: x=Item)
    return x.size()


def instances_and_classes(items: list[Item], makers: list[type[Item]]) -> None:  # verified
    if items and makers:
        makers[0]()


def either_point(p: Point | home.Point) -> int:  # failed: home.Point(
    return p.x


def either_row(row: Row | home.Row) -> int:  # failed: {'y':
    return row["x"]


def either_list(items: list[Item] | list[home.Item]) -> int:  # failed: [home.Item()]
    return items[0].size() if items else 0


def two_lists(ours: list[Item], theirs: list[home.Item]) -> int:  # verified
    return theirs[0].weight() if ours and theirs else 0


def either_box(box: Box[int] | Box[str]) -> int:  # failed: Box('
    return box.content + 1


def either_ordered(d: OrderedDict[str, int] | OrderedDict[str, None]) -> int:  # failed: 'a': None
    return d["a"] + 1 if "a" in d else 0


def either_sign(n: Annotated[int, Gt(0)] | Annotated[int, Lt(0)]) -> None:  # failed: n=-
    assert n > 0


def constrained_items(a: list[int], b: list[Annotated[int, Gt(0)]]) -> int:  # verified # an input of type list[int] is never the same object as one of type list[Annotated[int, gt=0]]
    return 1 // b[0] if a and b else 0


def constrained_alias(a: list[int], b: Annotated[list[int], MinLen(1)]) -> int:  # verified
    return len(a) + b[0]


def changed_through_alias(a: list[int], b: Annotated[list[int], MinLen(1)]) -> int:  # failed: b=shared1
    a.clear()
    return b[0]


def abstract_set(s: abc.Set[int]) -> None:  # failed: frozenset(
    assert not isinstance(s, frozenset)
