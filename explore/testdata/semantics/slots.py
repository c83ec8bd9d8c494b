import abc
import copy
import dataclasses
from collections import Counter, OrderedDict, defaultdict, deque
from typing import Generic, TypeVar

_T = TypeVar("_T")


def _make(*bases, **members):
    return type("Made", bases, members)


def _try(action):
    try:
        action()
    except Exception as error:
        return type(error).__name__
    return "fine"


_A, _B, _Open = _make(__slots__=("a",)), _make(__slots__=["b"]), _make(a=1)


def slot_and_class_variable():
    return [_try(lambda: _make(__slots__=(name,), a=1, _Made__p=1)) for name in ("a", "b", "__p", "__doc__")]


def names_of_slots():
    return [_try(lambda: _make(__slots__=slots)) for slots in ("ab", ("a b",), (1,), {"a": "doc"}, ("",), ("__weakref__",))]


def slots_on_builtins():
    return [_try(lambda: _make(base, __slots__=("a",))) for base in (int, tuple, bytes, type, str, list, float, Exception)]


def layouts_of_bases():
    bases = [_A, _B, _make(_A, __slots__=()), _make(_A, __slots__="c"), _Open, list, int, deque, enumerate, defaultdict]
    bases += [OrderedDict, Counter, type, KeyError, OSError, AttributeError, StopIteration]
    return [[_try(lambda: _make(one, other)) for other in bases] for one in bases]


def slot_hides_a_base():
    hiding = _make(_Open, __slots__=("a",))()
    before = hasattr(hiding, "a")
    hiding.a = 2
    return before, hiding.a, hasattr(_A, "a"), _try(lambda: delattr(_A(), "a"))


def class_variable_hides_a_slot():
    _make(_A, __slots__=(), a=1)().a = 2


def private_slots():
    holder = _make(__slots__=("a", "__b"))()
    return [_try(lambda: setattr(holder, name, 1)) for name in ("a", "_Madea", "__b", "_Made__b")]


def slot_implements_a_property(n: int):
    class Shape(abc.ABC):
        @property
        @abc.abstractmethod
        def size(self): ...

    class Square(Shape):
        __slots__ = ("size",)

    square = Square()
    square.size = n
    return copy.copy(square).size


def empty_slot_asks_getattr():
    return _make(__slots__="a", __getattr__=lambda self, name: name)().a


def generic_adds_no_dict():
    class Box(Generic[_T]):
        __slots__ = ("item",)

    Box().other = 1


def slot_is_no_default():
    @dataclasses.dataclass
    class Point:
        __slots__ = ("x",)
        x: int

    return Point(1).x, _try(Point)


def data_class_repeats_no_slot():
    slotted = dataclasses.dataclass(slots=True)
    base = slotted(_make(__annotations__={"x": int}))
    left, right = slotted(_make(base)), slotted(_make(base, __annotations__={"y": int}))
    return left.__slots__, right.__slots__, _make(left, right)(1).x
