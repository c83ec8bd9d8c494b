"""Computes, once for each path, what an assignment of the import would have got from the world."""

# pinaka-file: in-c

from __future__ import annotations

from _pinaka.native.core import assume, is_opaque, not_modelled
from _pinaka.native.outside import statements_on

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_ATOMS = (type(None), bool, int, float, str, bytes)
_HOMES_OF_VALUES = ("datetime", "decimal", "pathlib", "pathlib._local", "uuid")

_values: dict[int, Any] = {}
_order = 0
_due: list[tuple[int, bool, Callable[[], Any]]] = []
_is_settling = False


def import_order() -> int:
    """The place of the assignment that is being computed among those of the import, from 1; else 0."""
    return _order


def _is_constant(value: Any) -> bool:
    if is_opaque(value):  # what unseen code has made is made up anew at each use
        return True
    if type(value) is tuple:
        return all(_is_constant(item) for item in value)
    return type(value) in _ATOMS or type(value).__module__ in _HOMES_OF_VALUES


def _run(order: int, is_guard: bool, compute: Callable[[], Any]) -> None:
    global _order
    outer, _order = _order, order
    try:
        value = compute()
        if is_guard and not value:
            assume(False)
    except BaseException:
        assume(False)  # the import would have failed
        raise
    _order = outer
    _values[order] = value


def settle(subject: str | int) -> None:
    """Rules out the values of a variable, or of a statement, with which the rest of the import would have failed."""
    global _is_settling
    if _is_settling:
        return
    for statement in statements_on(subject):
        if statement[0] not in _values:
            _due.append(statement)
    while _due and not _order:
        statement = _due.pop(0)
        if statement[0] not in _values:
            _is_settling = True
            _run(*statement)
            _is_settling = False
            _due.extend(statements_on(statement[0]))


def value_of(order: int, name: str, compute: Callable[[], Any]) -> Any:
    if order not in _values:
        _run(order, False, compute)
    if not _is_constant(_values[order]):
        not_modelled(f"{name}, which the import makes from the world and a program may change,")
    settle(order)
    return _values[order]
