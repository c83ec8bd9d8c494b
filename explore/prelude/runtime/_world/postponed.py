"""Computes, once for each path, what an assignment of the import would have got from the world."""

# pinaka-file: in-c

from __future__ import annotations

from _pinaka.native.core import assume, not_modelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_ATOMS = (type(None), bool, int, float, str, bytes)
_HOMES_OF_VALUES = ("datetime", "decimal", "pathlib", "pathlib._local", "uuid")

_values: dict[int, Any] = {}
_order = 0


def import_order() -> int:
    """The place of the assignment that is being computed among those of the import, from 1; else 0."""
    return _order


def _is_constant(value: Any) -> bool:
    if type(value) is tuple:
        return all(_is_constant(item) for item in value)
    return type(value) in _ATOMS or type(value).__module__ in _HOMES_OF_VALUES


def value_of(order: int, name: str, compute: Callable[[], Any]) -> Any:
    global _order
    if order not in _values:
        outer, _order = _order, order
        try:
            value = compute()
        except BaseException:
            assume(False)  # the import would have failed
            raise
        _order = outer
        if not _is_constant(value):
            not_modelled(f"{name}, which the import makes from the world and a program may change,")
        _values[order] = value
    return _values[order]
