from __future__ import annotations

import typing

import checker_names_loaded

if typing.TYPE_CHECKING:
    import collections.abc as cabc
    from collections.abc import Set
    from typing import TypeAlias, TypeVar

    import checker_names_loaded as loaded
    from checker_names_harmless import Box, Boxes, Direction
    from checker_names_loaded import Account
    from checker_names_loaded import Amount as Sum
    from checker_names_unloaded import Counter
    from typing_extensions import Literal, Self

    Number: TypeAlias = int | str
    Quoted: TypeAlias = "list[Number]"
    Side = Literal["left", "right"]
    Text = TypeVar("Text", str, bytes)
    Tree = list[Tree] | int
    type Pair = tuple[int, int]


def imported_class(a: Account):  # failed: imported_class(a=checker_names_loaded.Account(
    return 1 // a.balance


def through_a_module(a: loaded.Account):  # failed: through_a_module(a=checker_names_loaded.Account(
    return 1 // a.balance


def renamed(n: Sum):  # failed: renamed(n=None)
    return n + 1


def modelled_module(xs: cabc.Sequence[int]):  # failed: modelled_module(xs=())
    return xs + []


def modelled_class(xs: Set[int]):  # verified
    return len(xs)


def alias(n: Number | None):  # failed: alias(n='')
    return n is None or n + 1


def quoted(ns: Quoted):  # failed: quoted(ns=[''])
    return ns and ns[0] + 1


def extension(side: Side):  # verified
    assert side in ("left", "right")


def one_variable(a: Text, b: Text):  # verified
    return a + b


def statement(pair: Pair):  # verified
    return pair[0] + pair[1]


def recursive(tree: Tree):  # failed: recursive(tree=[[]])
    return isinstance(tree, int) or not tree or tree[0] + 1


def alias_of_unloaded(side: Direction):  # failed: alias_of_unloaded(side='down')
    return {"up": 1}[side]


def class_of_unloaded(box: Box):  # failed: box=__import__('checker_names_harmless').Box(0)
    return 1 // box.size


def alias_of_unloaded_class(boxes: Boxes):  # failed: boxes=[__import__('checker_names_harmless').Box(0)]
    return boxes and 1 // boxes[0].size


class Shelf:
    def __init__(self, box: Box):
        self.box = box

    def field_of_unloaded(self):  # failed: Shelf(__import__('checker_names_harmless').Box(0))
        return 1 // self.box.size


def never_imported(counter: Counter):  # unknown: importing it would change what the program sees
    return counter.total()


def runs_no_module(counter: Counter):  # verified
    assert not hasattr(checker_names_loaded, "PATCHED")


def unseen_by_the_code(a: Account):  # failed: unseen_by_the_code(
    return isinstance(a, Account)


class Node:
    def same(self, other: Self):  # verified
        assert isinstance(other, Node)
