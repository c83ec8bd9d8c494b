"""Builtins, methods and library models on arguments of an unexpected type."""

import bisect
import collections
import copy
import dataclasses
import enum
import functools
import itertools
import operator
import re
import string
import typing


class _One:
    def __index__(self):
        return 1


class _Reflecting:
    def __radd__(self, other):
        return "radd"

    def __rmul__(self, other):
        return "rmul"


def _outcomes(*calls):
    outcomes = []
    for call in calls:
        try:
            outcomes.append(repr(call()))
        except Exception as error:
            outcomes.append(type(error).__name__)
    return outcomes


def sequence_operators():
    outcomes = []
    for s in [1], (1,), "a", b"a", bytearray(b"a"):
        outcomes += _outcomes(lambda: s.__add__(1), lambda: s.__mul__(1.0), lambda: s.__rmul__("a"), lambda: 1.0 * s)
        outcomes += _outcomes(lambda: s + _Reflecting(), lambda: s * _Reflecting(), lambda: s + {1: 2}.keys())
    return outcomes, collections.deque([1]) * _Reflecting()


def numbers():
    return _outcomes(
        lambda: (5).__rpow__(2, 3),
        lambda: (5).__rpow__(2.0, 3),
        lambda: (2.0).__pow__(2, None),
        lambda: (2.0).__rpow__(2, 3),
        lambda: (1j).__rpow__(1, 2),
        lambda: (5).to_bytes(signed=None),
        lambda: float(bytearray(b"1.5")),
        lambda: sum([], bytearray()),
    )


def binary():
    return _outcomes(
        lambda: b"a\x01".find(_One()),
        lambda: _One() in b"a",
        lambda: b"a".index(-1, []),
        lambda: b"ab".partition(bytearray(b"a")),
        lambda: b"a".__eq__(bytearray(b"a")),
        lambda: (b"a" == bytearray(b"a"), b"a" < bytearray(b"b")),
    )


def regular_expressions():
    return _outcomes(
        lambda: list(re.match("a", "a")),
        lambda: re.match("(a)", "a").group(_One()),
        lambda: re.match("(a)", "a").group([]),
        lambda: re.match("(?P<k>a)", "a").group([]),
        lambda: re.compile("a").match("a", 0, None),
        lambda: re.compile("a", "i"),
        lambda: re.Match(re.compile("a"), "a", []),
        lambda: re.Pattern("a", 0),
    )


def libraries():
    return _outcomes(
        lambda: bisect.bisect({0: 1}, 1),
        lambda: bisect.insort({1}, 1, 1),
        lambda: bisect.bisect([], 1, -1, "a"),
        lambda: itertools.islice([], int),
        lambda: itertools.permutations([], _One()),
        lambda: collections.namedtuple(None, 1),
        lambda: collections.Counter().__iadd__([1]),
        lambda: copy.deepcopy([1], None, []),
        lambda: string.capwords(b"a", b"a"),
        lambda: string.capwords("a", 1),
        lambda: enum.Enum("E", [[]]),
        lambda: typing.TypeVar(1),
        lambda: typing.runtime_checkable(_One),
        lambda: dataclasses.dataclass(type("C", (), {"x": dataclasses.field()})),
        lambda: KeyError().with_traceback(1),
        lambda: KeyError(key=1),
        lambda: setattr(functools.partial(abs), "func", len),
    )


def beyond_a_machine_word():
    return _outcomes(
        lambda: itertools.repeat(1, 2**63),
        lambda: collections.deque([], 2**63),
        lambda: collections.deque().rotate(2**63),
        lambda: bisect.bisect([], 1, 2**63),
        lambda: re.sub("a", "", "", 2**63),
        lambda: re.compile("a").match("", 2**63),
    )


def _uses_of_a_view(view):
    return _outcomes(
        lambda: operator.setitem(view, "b", 2),
        lambda: operator.delitem(view, "a"),
        lambda: operator.ior(view, {}),
        lambda: view["b"],
        lambda: hash(view),
        lambda: setattr(view, "label", 1),
        lambda: (view, str(view), view["a"], view.get("b", 0), "a" in view, len(view), isinstance(view, dict)),
        lambda: (list(view), list(reversed(view)), list(view.values()), list(view.items()), {**view}, view.copy()),
        lambda: (view | {1: 2}, {1: 2} | view, view | view, view == view.copy(), view.copy() != view, view == view),
    )


def read_only_views():
    views = enum.Enum("E", "a").__members__, re.compile("(?P<a>x)").groupindex
    return [_uses_of_a_view(view) for view in views], re.compile("x").groupindex
