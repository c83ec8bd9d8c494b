"""The messages that are raised as verbatim. Reading any other would end these checks in unknown."""

import enum
import heapq
import math
from collections import deque


class _Plain:
    pass


class _Colour(enum.Enum):
    RED = 1


def _said(*actions):
    said = []
    for action in actions:
        try:
            said.append(action())
        except Exception as error:
            said.append((str(error), repr(error), error.args, f"<{error}>"))
    return said


def _store(sequence, at):
    sequence[at] = 0


def _delete(sequence, at):
    del sequence[at]


def _two(items):
    a, b = items
    return a, b


def _two_or_more(items):
    a, *_, b = items
    return a, b


def _unbound():
    if False:
        early = 0
    return early


def _grow(table, add):
    for key in table:
        add(key + 1)


def by_zero(n: int):
    """
    only
    try: 0
    """
    return _said(lambda: 1 // n, lambda: 1 % n, lambda: 1 / n, lambda: n**-1, lambda: 1 << n - 1)


def by_zero_as_float(x: float):
    """
    only
    try: 0.0
    """
    return _said(lambda: 1 / x, lambda: 1 // x, lambda: 1 % x)


def out_of_range(xs: list[int], s: str, at: int):
    """
    only
    try: [], "", 0
    try: [1], "a", -2
    """
    return _said(
        lambda: xs[at], lambda: tuple(xs)[at], lambda: s[at], lambda: range(len(xs))[at], lambda: b"a"[at - 2],
        lambda: bytearray(1)[at - 2], lambda: _store(xs, at), lambda: _delete(xs, at), lambda: xs.pop(at),
    )  # fmt: skip


def beyond_a_word():
    return _said(lambda: [][2**63], lambda: ""[-(2**63) - 1], lambda: ()[2**63 - 1], lambda: range(1)[2**63])


def containers():
    table, items = {1: 1}, {1}
    return _said(
        lambda: {}["k"], lambda: {}.popitem(), lambda: set().pop(), lambda: [].remove(1), lambda: min([]),
        lambda: max([]), lambda: deque().pop(), lambda: deque().popleft(), lambda: heapq.heappop([]),
        lambda: [][::0], lambda: range(0, 1, 0), lambda: {[]: 1}, lambda: _Colour(2),
        lambda: _grow(table, table.setdefault), lambda: _grow(items, items.add),
    )  # fmt: skip


def unpacking(xs: list[int]):
    """
    only
    try: [1]
    try: [1, 2, 3]
    """
    return _said(lambda: _two(xs), lambda: _two_or_more(xs))


def text(s: str):
    """
    only
    try: "x"
    try: ""
    """
    return _said(lambda: int(s), lambda: int(s, 16), lambda: float(s), lambda: s.index("?"), lambda: s.split(""))


def long_text():
    return _said(lambda: int("x" * 300), lambda: float("x" * 300), lambda: str(10**5000))


def numbers():
    return _said(
        lambda: math.sqrt(-1), lambda: math.log(0), lambda: math.exp(1000), lambda: math.factorial(-1),
        lambda: int(math.nan), lambda: round(math.inf), lambda: math.inf.as_integer_ratio(),
        lambda: math.nan.as_integer_ratio(), lambda: float(10**400), lambda: math.pow(10, 400),
    )  # fmt: skip


def wrong_classes():
    nothing, plain = None, _Plain()
    return _said(
        lambda: nothing.x, lambda: plain.x, lambda: _Plain.x, lambda: nothing[0], lambda: nothing(),
        lambda: _store((), 0), lambda: nothing + 1, lambda: plain**2, lambda: plain < 1, lambda: 1 + "a",
        lambda: "a" + 1, lambda: [] + nothing, lambda: undefined, _unbound,
    )  # fmt: skip
