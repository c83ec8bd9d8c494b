from dataclasses import dataclass
from typing import AnyStr, Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")
T = TypeVar("T")
Number = TypeVar("Number", int, str)
type Swapped[A, B] = tuple[B, A]


@dataclass
class Entry(Generic[K, V]):
    value: V
    key: K


@dataclass
class Modern[A, B]:
    second: B
    first: A


@dataclass
class Box(Generic[T]):
    item: T


class Label(Box[str]):
    def shout(self) -> str:  # verified
        return self.item + "!"

    def count(self) -> int:  # failed: Label.count(Label(''))
        return self.item + 1


@dataclass
class Tagged(Box[V], Generic[K, V]):
    tag: K


def in_declared_order(entry: Entry[str, int]):  # verified
    return entry.key + "!", entry.value + 1


def in_clause_order(pair: Modern[str, int]):  # verified
    return pair.first + "!", pair.second + 1


def alias_in_clause_order(pair: Swapped[str, int]):  # verified
    return pair[0] + 1, pair[1] + "!"


def without_other_subclasses(box: Box[int]):  # verified
    return box.item + 1


def with_fitting_subclasses(box: Box[str]):  # failed: with_fitting_subclasses(box=Label(''))
    assert not isinstance(box, Label)


def through_a_base(box: Tagged[int, str]):  # verified
    return box.item + "!", box.tag + 1


def nested(box: Box[Entry[int, str]]):  # failed: nested(box=Box(Entry('', 0)))
    assert isinstance(box.item.value, int)


def each_constraint(a: Number):  # failed: each_constraint(a='')
    return a + 1


def constraints_agree(a: Number, b: Number):  # verified
    return a + b


def each_pair_of_constraints(a: Number, b: AnyStr):  # failed: each_pair_of_constraints(a='', b=b'')
    assert isinstance(a, int) or isinstance(b, str)
