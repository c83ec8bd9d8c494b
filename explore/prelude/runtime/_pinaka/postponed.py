"""The assignments of an import that ask the world; see machine/postponed.go."""

from collections.abc import Callable
from typing import Any

from _pinaka.imports import import_module


def postponed_value(order: int, name: str, compute: Callable[[], Any]) -> Any:
    return import_module("_world.postponed", 0).value_of(order, name, compute)
