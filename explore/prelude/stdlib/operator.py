"""The operators as functions."""

# pinaka-file: in-c tests-for-caller

from __future__ import annotations

from _pinaka.iteration import listed
from _pinaka.native.core import is_sequence_method, lookup
from _pinaka.operators import alike, as_index

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any


def lt(a: Any, b: Any, /) -> Any:
    return a < b


def le(a: Any, b: Any, /) -> Any:
    return a <= b


def eq(a: Any, b: Any, /) -> Any:
    return a == b


def ne(a: Any, b: Any, /) -> Any:
    return a != b


def ge(a: Any, b: Any, /) -> Any:
    return a >= b


def gt(a: Any, b: Any, /) -> Any:
    return a > b


def is_(a: Any, b: Any, /) -> Any:
    return a is b


def is_not(a: Any, b: Any, /) -> Any:
    return a is not b


def add(a: Any, b: Any, /) -> Any:
    return a + b


def sub(a: Any, b: Any, /) -> Any:
    return a - b


def mul(a: Any, b: Any, /) -> Any:
    return a * b


def truediv(a: Any, b: Any, /) -> Any:
    return a / b


def floordiv(a: Any, b: Any, /) -> Any:
    return a // b


def mod(a: Any, b: Any, /) -> Any:
    return a % b


def pow(a: Any, b: Any, /) -> Any:
    return a ** b


def matmul(a: Any, b: Any, /) -> Any:
    return a @ b


def lshift(a: Any, b: Any, /) -> Any:
    return a << b


def rshift(a: Any, b: Any, /) -> Any:
    return a >> b


def and_(a: Any, b: Any, /) -> Any:
    return a & b


def or_(a: Any, b: Any, /) -> Any:
    return a | b


def xor(a: Any, b: Any, /) -> Any:
    return a ^ b


def iadd(a: Any, b: Any, /) -> Any:
    a += b
    return a


def isub(a: Any, b: Any, /) -> Any:
    a -= b
    return a


def imul(a: Any, b: Any, /) -> Any:
    a *= b
    return a


def itruediv(a: Any, b: Any, /) -> Any:
    a /= b
    return a


def ifloordiv(a: Any, b: Any, /) -> Any:
    a //= b
    return a


def imod(a: Any, b: Any, /) -> Any:
    a %= b
    return a


def ipow(a: Any, b: Any, /) -> Any:
    a **= b
    return a


def imatmul(a: Any, b: Any, /) -> Any:
    a @= b
    return a


def ilshift(a: Any, b: Any, /) -> Any:
    a <<= b
    return a


def irshift(a: Any, b: Any, /) -> Any:
    a >>= b
    return a


def iand(a: Any, b: Any, /) -> Any:
    a &= b
    return a


def ior(a: Any, b: Any, /) -> Any:
    a |= b
    return a


def ixor(a: Any, b: Any, /) -> Any:
    a ^= b
    return a


def neg(a: Any, /) -> Any:
    return -a


def pos(a: Any, /) -> Any:
    return +a


def invert(a: Any, /) -> Any:
    return ~a


def not_(a: Any, /) -> Any:
    return not a


def truth(a: Any, /) -> Any:
    return bool(a)


def index(a: Any, /) -> Any:
    return as_index(a)


def contains(a: Any, b: Any, /) -> Any:
    return b in a


def getitem(a: Any, b: Any, /) -> Any:
    return a[b]


def setitem(a: Any, b: Any, c: Any, /) -> None:
    a[b] = c


def delitem(a: Any, b: Any, /) -> None:
    del a[b]


inv = invert
abs = abs


def concat(a: Any, b: Any, /) -> Any:
    if isinstance(a, dict) or not hasattr(a, "__getitem__"):
        raise TypeError(f"'{type(a).__name__}' object can't be concatenated")
    return a.__add__(b) if is_sequence_method(lookup(type(a), "__add__")) else a + b


def countOf(items: Iterable[Any], wanted: object, /) -> int:
    return listed(items).count(wanted)


def indexOf(items: Iterable[Any], wanted: object, /) -> int:
    for at, item in enumerate(items):
        if alike(item, wanted):
            return at
    raise ValueError("sequence.index(x): x not in sequence")


def call(function: Callable[..., Any], /, *args: object, **keywords: object) -> Any:
    return function(*args, **keywords)


class itemgetter:
    def __init__(self, key: object, /, *others: object) -> None:
        self._keys = (key, *others)

    def __call__(self, obj: Any, /) -> Any:
        keys = self._keys
        return obj[keys[0]] if len(keys) == 1 else tuple([obj[key] for key in keys])


def _checked(name: object) -> str:
    if not isinstance(name, str):
        raise TypeError("the name must be a string")
    return name


class attrgetter:
    def __init__(self, name: str, /, *others: str) -> None:
        self._paths = [_checked(dotted).split(".") for dotted in (name, *others)]

    def __call__(self, obj: object, /) -> Any:
        found = []
        for path in self._paths:
            found.append(obj)
            for name in path:
                found[-1] = getattr(found[-1], name)
        return found[0] if len(found) == 1 else tuple(found)


class methodcaller:
    def __init__(self, name: str, /, *args: object, **keywords: object) -> None:
        self._name, self._args, self._keywords = _checked(name), args, keywords

    def __call__(self, obj: object, /) -> Any:
        return getattr(obj, self._name)(*self._args, **self._keywords)
