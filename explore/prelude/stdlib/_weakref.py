"""Weak references. We do not know when an object dies, so one is followed only while the program surely holds it."""

# pinaka-file: in-c

from __future__ import annotations

from _pinaka.native.classes import own_member
from _pinaka.native.core import MISSING, is_library, make_alias, not_modelled
from _pinaka.native.interpreter import is_held

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_NEVER_REFERRED_TO = (object, int, bool, float, complex, str, bytes, bytearray, tuple, list, dict, range, type(None))


def _require_referable(value: object) -> None:
    kind = type(value)
    if kind in _NEVER_REFERRED_TO:
        raise TypeError(f"cannot create weak reference to '{kind.__name__}' object")
    if isinstance(value, type) or kind in (type(_require_referable), set, frozenset):
        return
    for base in kind.__mro__:
        slots = own_member(base, "__slots__")
        if not is_library(base) and (slots is MISSING or "__weakref__" in slots):
            if not isinstance(value, (int, tuple, bytes)):
                return
    not_modelled("a weak reference to a " + kind.__name__)


# pinaka: inexact-identity
class ReferenceType:
    def __init__(self, value: object, callback: object = None, /) -> None:
        _require_referable(value)
        if callback is not None:
            not_modelled("a weak reference with a callback")
        self._referent = value

    def __init_subclass__(cls) -> None:
        not_modelled("a subclass of weakref.ref")

    def __class_getitem__(cls, key: object) -> Any:
        return make_alias(cls, key)

    def __call__(self) -> Any:
        if not (isinstance(self._referent, type) and is_library(self._referent)):
            if not is_held(self._referent, ReferenceType):
                not_modelled("whether the object of a weak reference is still alive")
        return self._referent

    def __hash__(self) -> int:
        return hash(self())

    def __eq__(self, other: object, /) -> Any:
        return self() == other() if isinstance(other, ReferenceType) else NotImplemented

    def __repr__(self) -> str:
        not_modelled("the text of a weak reference")


ref = ReferenceType
