from typing import NamedTuple, Optional, Union

import forward_home
from forward_home import Bound, MaybeItem, Ref, Refs


class Item:
    weight = 1


def bare(item: Ref):  # failed: bare(item=forward_home.Item(0))
    return 1 // item.weight


def within(items: Refs):  # failed: forward_home.Item(0)
    return items and 1 // items[0].weight


def flattened(item: Union[MaybeItem, None]):  # failed: forward_home.Item(0)
    return item and 1 // item.weight


def bound(item: Bound):  # failed: forward_home.Item(0)
    return 1 // item.weight


def through_the_module(item: forward_home.Ref):  # failed: forward_home.Item(0)
    return 1 // item.weight


Json = Union[int, list["Json"], dict[str, "Json"]]
type Nested[T] = T | list[Nested[T]]
type Pairs = int | tuple[Pairs, Pairs]


def quoted_recursion(value: Json):  # failed: quoted_recursion(value=[[0]])
    if isinstance(value, list) and value and isinstance(value[0], list) and value[0] and isinstance(value[0][0], int):
        return 1 // value[0][0]


def one_level(value: Json):  # verified
    if isinstance(value, list) and value:
        assert isinstance(value[0], (int, list, dict))


def generic_recursion(value: Nested[str]):  # failed: generic_recursion(value=[''])
    return isinstance(value, list) and value and isinstance(value[0], str) and value[0][0]


def through_tuples(value: Pairs):  # failed: through_tuples(value=(0, 0))
    return value + 1


class Link(NamedTuple):
    value: int
    rest: Optional["Link"]


def linked(link: Link):  # failed: linked(link=Link(
    return link.rest is None or 1 // link.rest.value
