"""The protocols behind the operators, for operands that Go does not settle."""

from typing import Any

from _pinaka.native.core import (
    MISSING,
    as_length,
    call_special,
    inherits,
    is_sequence_method,
    lookup,
    make_alias,
    same_object,
)
from _pinaka.native.text import verbatim


def _attempt(a: object, name: str, b: object) -> Any:
    result = call_special(a, name, b)
    return NotImplemented if result is MISSING else result


def _overrides(cls: type, base: type, name: str) -> bool:
    return cls is not base and inherits(cls, base) and lookup(cls, name) is not lookup(base, name)


def _is_sequence_operator(a: object, name: str) -> bool:
    """A builtin sequence's + and * come only after the right operand's reflected method."""
    if name != "__add__" and name != "__mul__" and name != "__iadd__" and name != "__imul__":
        return False
    return is_sequence_method(lookup(type(a), name))


def binary_operation(a: object, b: object, forward: str, reflected: str, symbol: str) -> Any:
    differ = type(a) is not type(b)
    right_first = _overrides(type(b), type(a), reflected) or (
        differ and _is_sequence_operator(a, forward)
    )
    result = _attempt(b, reflected, a) if right_first else NotImplemented
    if result is NotImplemented:
        result = _attempt(a, forward, b)
    if result is NotImplemented and differ and not right_first:
        result = _attempt(b, reflected, a)
    if result is NotImplemented:
        shown = "** or pow()" if symbol == "**" else symbol
        raise TypeError(_of_pair(f"unsupported operand type(s) for {shown}:", a, b))
    return result


def in_place_operation(
    a: object, b: object, name: str, forward: str, reflected: str, symbol: str
) -> Any:
    result = NotImplemented
    if type(a) is not type(b) and _is_sequence_operator(a, name):
        result = _attempt(b, reflected, a)
    if result is NotImplemented:
        result = _attempt(a, name, b)
    if result is NotImplemented:
        return binary_operation(a, b, forward, reflected, symbol + "=")
    return result


def comparison(a: object, b: object, forward: str, reflected: str, symbol: str) -> Any:
    right_first = type(a) is not type(b) and inherits(type(b), type(a))
    result = _attempt(b, reflected, a) if right_first else NotImplemented
    if result is NotImplemented:
        result = _attempt(a, forward, b)
    if result is NotImplemented and not right_first:
        result = _attempt(b, reflected, a)
    if result is not NotImplemented:
        return result
    if symbol == "==":
        return same_object(a, b)
    if symbol == "!=":
        return not same_object(a, b)
    raise TypeError(_of_pair(f"'{symbol}' not supported between instances of", a, b))


def _of_pair(opening: str, a: object, b: object) -> str:
    return verbatim(f"{opening} '{type(a).__name__}' and '{type(b).__name__}'", type(a), type(b))


def alike(a: object, b: object) -> bool:
    """The test that containers use."""
    return same_object(a, b) or bool(a == b)


def choose(condition: object, yes: Any, no: Any) -> Any:
    """A conditional expression that does not fork where its values can be joined."""
    return yes if condition else no


def truth(value: Any) -> bool:
    result = call_special(value, "__bool__")
    if result is MISSING:
        return len(value) != 0
    if type(result) is not bool:
        raise TypeError(f"__bool__ should return bool, returned {type(result).__name__}")
    return result


def negation(value: object) -> bool:
    return not truth(value)


def membership(item: object, container: Any, negate: bool) -> bool:
    found = call_special(container, "__contains__", item)
    if found is MISSING:
        found = contains_by_iteration(container, item)
    return not found if negate else bool(found)


def contains_by_iteration(container: Any, item: object) -> bool:
    for candidate in container:
        if alike(candidate, item):
            return True
    return False


def as_index(value: object) -> int:
    """operator.index."""
    if type(value) is int:
        return value
    result = call_special(value, "__index__")
    if result is MISSING:
        raise TypeError(f"'{type(value).__name__}' object cannot be interpreted as an integer")
    if not isinstance(result, int):
        raise TypeError("__index__ returned non-int")
    return int.__index__(result)


def as_size(value: object) -> int:
    """An int that CPython keeps in a machine word. Where it may not fit, the report assumes that it does."""
    return as_length(as_index(value))


def as_c_int(value: object) -> int:
    n = as_index(value)
    if not -(2**31) <= n < 2**31:
        raise OverflowError("Python int too large to convert to C int")
    return n


def subscript_class(cls: Any, key: object) -> Any:
    if cls is type:
        return make_alias(cls, key)
    if lookup(cls, "__class_getitem__") is MISSING:
        raise TypeError(f"type '{cls.__name__}' is not subscriptable")
    return cls.__class_getitem__(key)


def item_at_index(sequence: Any, key: object) -> Any:
    return sequence[as_index(key)]


def store_at_index(sequence: Any, key: object, value: object) -> None:
    sequence[as_index(key)] = value
