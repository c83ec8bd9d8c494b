"""What `diff` compares: all that a caller can see of a call, as data that needs no heap.

A value is frozen to a scalar, a string, or the pair of its class's name and a tuple of frozen parts.
"""

from collections.abc import Callable
from typing import Any

from _pinaka.imports import import_module
from _pinaka.native.core import MISSING, is_generator, lookup, not_modelled, own_fields, plain
from _pinaka.native.observe import inputs_untouched, is_library_class, is_uniform

_DEEPEST = 200


def observe(call: Callable[[tuple[Any, ...]], Any], values: tuple[Any, ...]) -> tuple[Any, ...]:
    """Gives the frozen outcome and arguments, then the same two as they are."""
    try:
        result = call(values)
        outcome = ("yields", list(result)) if is_generator(result) else ("returns", result)
    except BaseException as error:
        outcome = ("raises", type(error).__name__)
    untouched = inputs_untouched()
    arguments = tuple([_freeze_argument(value, untouched) for value in values])
    return ("call", (_freeze(outcome, 0), ("arguments", arguments))), outcome, values


def _freeze_argument(value: Any, untouched: bool) -> Any:
    """Walking an input of any size would never end, and is needless if nothing was written."""
    if not untouched or _is_flat(value):
        return _freeze(value, 0)
    return "untouched", ()


def _is_flat(value: Any) -> bool:
    if type(value) is list or type(value) is tuple:
        return is_uniform(value)
    return value is None or type(value) in (int, bool, float, str)


def _freeze(value: Any, depth: int) -> Any:
    kind = type(value)
    if value is None or kind is int or kind is bool or kind is float:
        return value
    if kind is str:
        return value[:]
    if depth > _DEEPEST:
        not_modelled("comparing values that nest this deeply")
    if (kind is list or kind is tuple) and is_uniform(value):
        return kind.__name__, tuple(value)
    if isinstance(value, type):
        return "class", (value.__name__,)
    if kind is set or kind is frozenset:
        return kind.__name__, tuple([_freeze(item, depth + 1) for item in _ordered(value)])
    return kind.__name__, tuple([_freeze(part, depth + 1) for part in _parts(value)])


def _ordered(items: Any) -> list[Any]:
    try:
        return sorted(items)
    except TypeError:
        return list(items)


def _parts(value: Any) -> Any:
    kind = type(value)
    if kind is dict:
        return value.items()
    if kind in (list, tuple, range, bytes):
        return value
    if plain(value) is not value:
        return plain(value), *([] if is_library_class(kind) else _fields(value))
    if not is_library_class(kind):
        return _fields(value)
    if lookup(kind, "__iter__") is MISSING:
        not_modelled(f"comparing a '{kind.__name__}'")
    return list(value)


def _fields(value: object) -> list[Any]:
    fields = own_fields(value)
    return [(name, fields[name]) for name in sorted(fields)]


def observations_differ(a: Any, b: Any) -> bool:
    return not _same(a, b)


def _same(a: Any, b: Any) -> bool:
    if type(a) is not type(b):
        return False
    if type(a) is float:
        return _same_float(a, b)
    if type(a) is not tuple:
        return bool(a == b)
    (kind, parts), (other_kind, other_parts) = a, b
    if kind != other_kind or len(parts) != len(other_parts):
        return False
    if is_uniform(parts) and is_uniform(other_parts):
        if not parts:
            return True
        if type(parts[0]) is not float:
            return type(parts[0]) is type(other_parts[0]) and parts == other_parts
    for at in range(len(parts)):
        if not _same(parts[at], other_parts[at]):
            return False
    return True


def _same_float(a: float, b: float) -> bool:
    if a != b:
        return a != a and b != b
    copysign = import_module("math", 0).copysign
    return a != 0 or bool(copysign(1, a) == copysign(1, b))
