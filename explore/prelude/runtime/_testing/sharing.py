"""Tells whether a run changes what pytest or Hypothesis hands to the next case of the same test as well."""

from __future__ import annotations

from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType

from _pinaka.native.core import is_opaque, not_modelled, own_fields

from . import derives, has, run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SCALARS = (int, float, complex, str, bytes, type(None), range, frozenset)
_CODE = (type, BuiltinFunctionType, FunctionType, MethodType, ModuleType, type(str.lower))
# Their objects never change, although our models of them may keep results in fields.
_OF_VALUES = ("datetime", "decimal", "fractions", "pathlib", "re", "uuid")


def is_unchanging(value: object) -> bool:
    kind = type(value)
    if is_opaque(value) or isinstance(value, (*_CODE, *_SCALARS)):
        return True
    if has(kind, "__next__"):
        return False
    return kind.__module__.partition(".")[0] in _OF_VALUES or derives(kind, "enum", "Enum")


def _state(value: Any, around: tuple[object, ...]) -> list[object]:
    """Lists a value and all that it holds. That of an iterator, which cannot be read, is never the same twice."""
    if is_unchanging(value) or any([value is outer for outer in around]):
        return [value]
    kind = type(value)
    if has(kind, "__next__"):
        return [object()]
    parts: list[Any] = []
    if isinstance(value, dict):
        parts = [*value.keys(), *value.values()]
    elif isinstance(value, set):
        parts = [frozenset(value)]
    elif isinstance(value, list | tuple | bytearray) or derives(kind, "collections", "deque"):
        parts = list(value)
    if kind.__module__ not in ("builtins", "collections"):
        parts += own_fields(value).values()
    return [value, len(parts), *[item for part in parts for item in _state(part, (*around, value))]]


def _is_same(before: object, after: object) -> bool:
    if is_opaque(before) or type(before) not in _SCALARS:
        return before is after
    return type(before) is type(after) and (before == after or (before != before and after != after))


def share(name: str, value: Any) -> Any:
    """Notes a value that outlives the case, as the case finds it, and returns it."""
    if not is_unchanging(value):
        run.shared.append((name, value, _state(value, ())))
    return value


def require_shared_unchanged() -> None:
    for name, value, before in run.shared:
        after = _state(value, ())
        if len(after) != len(before) or not all(map(_is_same, before, after)):
            not_modelled(f"a change of {name}, which the next case of the test is given too,")
