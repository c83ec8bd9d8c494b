"""What a function or a method that is an input may do beside returning."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from typing import Protocol


@dataclass
class Box:
    size: int = 1


@dataclass(frozen=True)
class Label:
    size: int = 1


def an_instance(work: Callable[[Box], None]):  # unknown: may have changed
    box = Box()
    work(box)
    return 1 // box.size


def values(work: Callable[[Label, date], None]):  # verified
    label, day = Label(), date(2020, 1, 1)
    work(label, day)
    return day.day // label.size


def a_deque(work: Callable[[deque[int]], None]):  # unknown: may have changed
    items = deque([1])
    work(items)
    return items[0]


def within_a_tuple(work: Callable[[tuple[list[int]]], None]):  # unknown: may have changed
    items = [1]
    work((items,))
    return items[0]


def an_iterator(work: Callable[[Iterator[int]], None]):  # unknown: may have changed
    items = iter([1])
    work(items)
    return next(items)


def a_callback(work: Callable[[Callable[[int], int]], int]):  # unknown: the code that it is given
    return work(lambda n: 10 // n)


def may_be_a_partial(work: Callable[[], None]):  # unknown: without a __name__
    return work.__name__


class Store(Protocol):
    size: int

    def add(self, n: int) -> None: ...


def changed_by_a_method(store: Store):  # unknown: ZeroDivisionError
    if store.size != 0:
        store.add(-1)
        return 1 // store.size


def read_after_a_method(store: Store):  # verified
    store.add(1)
    return 1 // store.size if store.size else 0


def may_be_empty(store: Store):  # unknown: AssertionError
    assert store


@dataclass
class Shelf:
    sizes: list[int]


def an_unread_field(sizes: list[int], shelf: Shelf, work: Callable[[Shelf], None]):  # unknown: may have changed
    if sizes:
        work(shelf)
        return sizes[0]


def a_field_read_before(shelf: Shelf, work: Callable[[Shelf], None]):  # unknown: may have changed
    if sizes := shelf.sizes:
        work(shelf)
        return sizes[0]


def no_such_field(names: list[str], shelf: Shelf, work: Callable[[Shelf], None]):  # verified
    if names:
        work(shelf)
        return names[0]


def an_unread_row(row: list[int], rows: dict[str, list[int]], work: Callable[[object], None]):  # unknown: may have changed
    if row:
        work(list(rows.items()))
        return row[0]


def behind_an_input(rows: list[list[int]], work: Callable[[list[list[int]]], None]):  # unknown: may have changed
    row = [1]
    work([*rows, row])
    return row[0]


def within_an_exception(work: Callable[[Exception], None]):  # unknown: may have changed
    items = [1]
    work(ValueError(items))
    return items[0]
