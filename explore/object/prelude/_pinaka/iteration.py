"""The iterator protocol."""

from collections.abc import Iterator
from typing import Any

from _pinaka.native.core import (
    EXHAUSTED,
    MISSING,
    advance,
    call_special,
    is_generator,
    lookup,
    resume,
    take_result,
)


def iterate(value: Any) -> Any:
    iterator = call_special(value, "__iter__")
    if iterator is MISSING:
        cls = type(value)
        if lookup(cls, "__iter__") is None or lookup(cls, "__getitem__") is MISSING:
            raise TypeError(f"'{cls.__name__}' object is not iterable")
        return _by_index(value)
    if lookup(type(iterator), "__next__") is MISSING:
        raise TypeError(f"iter() returned non-iterator of type '{type(iterator).__name__}'")
    return iterator


def _by_index(value: Any) -> Iterator[Any]:
    at = 0
    while True:
        try:
            item = value[at]
        except (IndexError, StopIteration):
            return
        yield item
        at += 1


def call_next(iterator: object) -> Any:
    item = call_special(iterator, "__next__")
    if item is MISSING:
        raise TypeError(f"'{type(iterator).__name__}' object is not an iterator")
    return item


def advance_by_method(iterator: object) -> Any:
    try:
        return call_next(iterator)
    except StopIteration:
        return EXHAUSTED


def unpack(iterable: Any, targets: int, star: int) -> tuple[Any, ...]:
    """Takes no more items than it needs to tell that there are too many."""
    if star >= 0:
        items = list(iterable)
        after = len(items) - (targets - star - 1)
        if after < star:
            raise ValueError("not enough values to unpack")
        head = [items[at] for at in range(star)]
        tail = [items[after + at] for at in range(targets - star - 1)]
        return (*head, items[star:after], *tail)
    iterator = iter(iterable)
    items = []
    for _ in range(targets):
        item = advance(iterator)
        if item is EXHAUSTED:
            raise ValueError("not enough values to unpack")
        items.append(item)
    if advance(iterator) is not EXHAUSTED:
        raise ValueError("too many values to unpack")
    return tuple(items)


def list_extend(items: list[Any], iterable: Any) -> None:
    items.extend(iterable)


def delegate(iterator: Any, sent: object) -> tuple[bool, Any]:
    if is_generator(iterator):
        item = resume(iterator, sent)
        return (True, take_result(iterator)) if item is EXHAUSTED else (False, item)
    try:
        return False, call_next(iterator) if sent is None else iterator.send(sent)
    except StopIteration as stop:
        return True, stop.value
