"""Shallow and deep copies."""

from __future__ import annotations

from _pinaka.native.classes import own_member, set_own_field
from _pinaka.native.containers import holds_atoms, identity_key, is_atom, is_instance
from _pinaka.native.core import MISSING, is_library, lookup, not_modelled, own_fields, plain, same_object, wrap
from _pinaka.tables import members

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_PICKLING = ("__reduce__", "__reduce_ex__", "__getstate__", "__setstate__", "__getnewargs__", "__getnewargs_ex__")


def copy(x: Any) -> Any:
    cls = type(x)
    if cls is list or cls is dict or cls is set:
        return x.copy()
    if is_atom(x) or cls is tuple or cls is frozenset:
        return x
    if lookup(cls, "__copy__") is not MISSING:
        return cls.__copy__(x)
    if is_library(cls) and same_object(plain(x), x):
        not_modelled(f"copying a {cls.__name__}")
    return _copy_instance(x, lambda part: part, {})


def deepcopy(x: Any, memo: dict[Any, Any] | None = None) -> Any:
    if is_atom(x):
        return x
    copies = {} if memo is None else memo
    made = copies.get(identity_key(x), MISSING)
    if made is MISSING:
        made = _copy_deeply(x, lambda part: deepcopy(part, copies), copies)
        made = copies.setdefault(identity_key(x), made)
    return made


def _copy_deeply(x: Any, copy_part: Callable[[Any], Any], memo: dict[Any, Any]) -> Any:
    cls = type(x)
    if holds_atoms(x):
        return copy(x)
    if cls is list or cls is dict:
        made = memo[identity_key(x)] = cls()
        _fill(made, x, copy_part)
        return made
    if cls is tuple:
        parts = tuple([copy_part(item) for item in x])
        return x if all(map(same_object, parts, x)) else parts
    if cls is set or cls is frozenset:
        return cls([copy_part(item) for item in members(x)])
    if is_instance(x) and lookup(cls, "__deepcopy__") is not MISSING:
        return x.__deepcopy__(memo)
    return _copy_instance(x, copy_part, memo)


def _fill(made: Any, source: Any, copy_part: Callable[[Any], Any]) -> None:
    if type(source) is dict:
        for key, value in source.items():
            made[copy_part(key)] = copy_part(value)
    elif type(source) is list:
        for item in source:
            made.append(copy_part(item))


def _is_ordinary(cls: type, wraps: bool) -> bool:
    """Whether a copy is a new object with the same attributes, and the same content if it wraps any."""
    hooks = (*_PICKLING, "__new__") if wraps and lookup(cls, "_fields") is MISSING else _PICKLING
    own = [base for base in cls.__mro__ if not is_library(base)]
    return not issubclass(cls, BaseException) and all(own_member(c, name) is MISSING for c in own for name in hooks)


def _copy_instance(x: Any, copy_part: Callable[[Any], Any], memo: dict[Any, Any]) -> Any:
    cls: Any = type(x)
    content = plain(x)
    wraps = not same_object(content, x)
    if not is_instance(x) or not _is_ordinary(cls, wraps):
        not_modelled(f"copying a {cls.__name__}")
    filled_later = type(content) is list or type(content) is dict
    made = wrap(cls, copy(copy_part(content))) if wraps and not filled_later else cls.__new__(cls)
    memo[identity_key(x)] = made
    for name, value in own_fields(x).items():
        set_own_field(made, name, copy_part(value))
    _fill(made, content, copy_part)
    return made
