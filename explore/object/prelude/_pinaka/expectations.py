"""What `tests` asserts of a concrete run, as Python text. What it cannot state it leaves out."""

from collections.abc import Callable
from typing import Any

from _pinaka.native.core import is_generator, is_opaque, own_fields, plain
from _pinaka.native.observe import is_library_class

_DEEPEST = 6
_LONGEST = 2000


def expect(
    names: tuple[str, ...],
    gives_self: bool,
    call: Callable[[tuple[Any, ...]], Any],
    values: tuple[Any, ...],
) -> tuple[tuple[str, ...], ...]:
    """Gives the assertions on the result, and then those on each argument, if the call changed it."""
    before = [_assertions(names[at], values[at], 0) for at in range(len(names))]
    result = call(values)
    if gives_self:  # a test calls the class, where we call its __init__
        result = values[0]
    if is_generator(result):
        stated = [_assertions("list(result)", list(result), 0)]
    else:
        stated = [_assertions("result", result, 0)]
    for at in range(len(names)):
        after = _assertions(names[at], values[at], 0)
        stated.append([] if after == before[at] else after)
    return tuple([tuple(assertions) for assertions in stated])


def _assertions(name: str, value: Any, depth: int) -> list[str]:
    if is_opaque(value) or depth > _DEEPEST:
        return []
    kind = type(value)
    if value is None or kind is bool:
        return [f"{name} is {value}"]
    if kind is float and value != value:
        return [f"{name} != {name}"]
    literal = _literal(value, depth)
    if literal is not None and len(literal) <= _LONGEST:
        return [f"{name} == {literal}"]
    if kind in (list, tuple, str, dict, set, frozenset):
        stated = [f"len({name}) == {len(value)}"]
        if kind is list or kind is tuple:
            for at in range(min(len(value), 10)):
                stated += _assertions(f"{name}[{at}]", value[at], depth + 1)
        return stated
    if is_library_class(kind):
        return [f"{name} is not None"]
    stated = [f"type({name}).__name__ == {kind.__name__!r}"]
    if not isinstance(value, type) and plain(value) is value:
        fields = own_fields(value)
        for field in fields:
            if field.isidentifier() and not field.startswith("_"):
                stated += _assertions(f"{name}.{field}", fields[field], depth + 1)
    return stated


def _literal(value: Any, depth: int) -> str | None:
    if is_opaque(value) or depth > _DEEPEST:
        return None
    kind = type(value)
    if kind is float and value - value != 0:
        return f"float('{value}')" if value == value else None
    if kind is int and value.bit_length() > 4 * _LONGEST:
        return None
    if value is None or kind in (bool, int, float, str, bytes, range):
        return repr(value)
    if kind is set or kind is frozenset:
        return _set_literal(value, depth)
    if kind not in (list, tuple, dict):
        return None
    parts = []
    for item in value:
        part = _literal(item, depth + 1)
        stored = _literal(value[item], depth + 1) if kind is dict else ""
        if part is None or stored is None:
            return None
        parts.append(f"{part}: {stored}" if kind is dict else part)
    text = ", ".join(parts)
    if kind is tuple:
        return f"({text},)" if len(parts) == 1 else f"({text})"
    return f"[{text}]" if kind is list else "{" + text + "}"


def _set_literal(items: Any, depth: int) -> str | None:
    try:
        listed = _literal(sorted(items), depth)
    except TypeError:
        return None
    if listed is None:
        return None
    return "{" + listed[1:-1] + "}" if items else "set()"
