"""Where a model written in Python must not be told from CPython's C."""

import functools
import math
import operator
from collections import defaultdict, deque
from typing import Generic, TypeVar

_T = TypeVar("_T")


def _try(action, *args):
    try:
        return action(*args)
    except Exception as error:
        return type(error).__name__


def _make(*bases, **members):
    return type("Made", bases, members)


class _Sized:
    def __init__(self, size, items=(1, 2)):
        self.size, self.items, self.asked = size, items, 0

    def __len__(self):
        self.asked += 1
        return self.size

    def __iter__(self):
        return iter(self.items)


class _Right:
    def __radd__(self, other):
        return "reflected"

    __rmul__ = __radd__


class _Point:
    x = 0

    def __eq__(self, other):
        return self.x == other.x

    def method(self): ...


def classes_of_builtin_functions():
    functions = [len, sorted, math.sqrt, math.sin, operator.add, _try]
    return [(type(f).__name__, isinstance(f, type(_try)), f.__name__) for f in functions]


def names_of_builtin_methods():
    return [].append.__name__, str.lower.__name__


def builtins_take_no_attributes():
    targets = [len, sorted, math.sin, deque.append, zip(), enumerate([]), map(abs, []), iter([]), zip, deque]
    return [_try(setattr, target, "extra", 1) for target in targets]


def subclasses_of_builtins_take_attributes():
    numbered, groups = _make(enumerate)("a"), defaultdict()
    numbered.extra, groups.default_factory = 1, list
    return numbered.extra, next(numbered), groups[0]


def sequence_operators_called_directly():
    sequences = [[1], (1,), "a", b"a", bytearray(b"a"), deque()]
    return [_try(getattr(s, name), 0.5) for s in sequences for name in ("__add__", "__mul__", "__rmul__")]


def sequences_ask_the_right_operand_first():
    operators = [operator.add, operator.iadd, operator.mul, operator.imul, operator.concat]
    return [_try(apply, s, _Right()) for s in ([1], (1,), "a", b"a", bytearray(), deque()) for apply in operators]


def sizes_that_len_refuses(size: int):
    """
    try: 2**63 - 1
    try: 2**63
    try: -2**64
    """
    return _try(len, _Sized(size)), _try(bool, _Sized(size))


def list_asks_for_the_length(size: int | None):
    return [_try(lambda: list(take(_Sized(size)))) for take in (list, tuple, sorted, bytes, lambda items: [*items])]


def who_asks_for_the_length():
    def starred(items):
        _first, *_rest = items

    def assigned(items):
        [][:] = items

    counts = []
    for take in (list, [].extend, starred, assigned, set, sum, deque, bytearray, lambda items: dict([items])):
        sized = _Sized(2)
        take(sized)
        counts.append(sized.asked)
    return counts, "".join(_Sized(-1, "ab"))


def special_methods_set_to_none():
    return [
        _try(bool, _make(__bool__=None, __len__=lambda self: 0)()),
        _try(operator.getitem, _make(dict, __missing__=None)(), 1),
        _try(getattr, _make(__getattr__=None)(), "x"),
        _try(setattr, _make(__setattr__=None)(), "x", 1),
        _try(iter, _make(__iter__=None, __getitem__=lambda self, at: at)()),
        _try(reversed, _make(list, __reversed__=None)()),
        _try(operator.contains, _make(list, __contains__=None)(), 1),
    ]


def tuples_compare_items_before_lengths():
    return _try(operator.eq, (_Point(),), (None, 1)), [_Point()] == [None, 1], (_Point(),) != (_Point(), 1)


def inherited_property_of_a_metaclass():
    base = _make(type, size=property(lambda cls: 1))
    return _try(setattr, _make(base)("C", (), {}), "size", 2), _make(base, size=3)("C", (), {}).size


def subscripted_class_has_its_attributes(n: int):
    class Box(Generic[_T]):
        @classmethod
        def holding(cls, item):
            return cls.__name__, item

    return Box[int].holding(n), dict[str, int].fromkeys("a", n), hasattr(Box[int], "other")


def bound_method_has_its_own_methods():
    point = _Point()
    return point.method.__eq__(point.method), point.method.__name__


def object_makes_no_builtin():
    return [_try(object.__new__, cls) for cls in (int, _make(list), ValueError, type)], _try(object.__setattr__, _Point, "y", 1)


def functions_have_call():
    return [hasattr(f, "__call__") for f in (_try, len, sorted, _Point().method, [].append, str.lower, 1)], abs.__call__(-1)


def special_names_that_a_class_lacks():
    return hasattr(_Point, "__iter__"), hasattr(_Sized, "__iter__"), getattr(_Point, "__tablename__", None)


def wrapping_builtins_and_methods(n: int):
    return functools.cache(abs)(n), [functools.wraps(f)(lambda: 0).__qualname__ for f in (len, _Point().method)]


def setting_a_cause_suppresses_the_context():
    error = ValueError()
    error.__cause__ = KeyError()
    return error.__suppress_context__


def os_error_leaves_arguments_to_init():
    silent = _make(OSError, __init__=lambda self, code, text: None)
    return silent(1, "a").args, _make(OSError)("a").args, str(FileNotFoundError("a"))


def methods_of_int_on_bools(a: bool, b: bool):
    return int.__and__(a, b), a.__and__(b), int.__ror__(a, b), _try(int.__new__, bool, 1)
