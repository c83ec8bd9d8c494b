"""Where a model cannot follow CPython's library, the path is cut."""

import copy
import itertools
from collections import OrderedDict
from dataclasses import dataclass


@dataclass
class Link:
    next: object = None


def chain(length):
    link = None
    for _ in range(length):
        link = Link(link)
    return link


def nest(depth):
    items = []
    for _ in range(depth):
        items = [items]
    return items


def descend(depth, function):
    return descend(depth - 1, function) if depth else function()


def shallow():  # verified
    assert copy.deepcopy(chain(100)) == chain(100) and len(copy.deepcopy(nest(100))) == 1


def deep_objects():  # unknown: limit on recursion
    copy.deepcopy(chain(260))


def deep_lists():  # unknown: limit on recursion
    copy.deepcopy(nest(510))


def deep_in_deep_calls():  # unknown: limit on recursion
    descend(900, lambda: copy.deepcopy(nest(60)))


def deep_comparison():  # unknown: limit on recursion
    assert chain(400) == chain(400)


class Ring:
    def __init__(self):
        self.next = self

    def __deepcopy__(self, memo):
        made = memo[id(self)] = Ring()
        made.next = copy.deepcopy(self.next, memo)
        return made


def memo_by_id():  # verified
    ring, kept = copy.deepcopy(Ring()), [1]
    assert ring.next is ring and copy.deepcopy([kept], {id(kept): kept})[0] is kept


class Cache(OrderedDict):
    def __init__(self, capacity):
        super().__init__()


def constructor_is_called_anew():  # unknown: copying a Cache
    copy.deepcopy(Cache(1))


def value_through_itertools():  # unknown: StopIteration
    def source():
        return 7
        yield

    try:
        next(itertools.islice(source(), 1))
    except StopIteration as stop:
        assert stop.value is None


class Missing(OSError):
    def __init__(self):
        super().__init__(2, "missing")


def text_of_an_os_error():  # verified
    assert str(Missing()) == "[Errno 2] missing"


def equal_complex_constants():  # unknown
    a, b = 1j, 1j
    assert a is not b


def stream_as_a_manager():  # unknown: typing.IO as a context manager
    import typing

    with typing.TextIO():
        pass
