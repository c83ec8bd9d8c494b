"""What the models of pytest and Hypothesis share, and the runner that takes one test through them.

A run is one case of a test: one row of each parametrize mark, and one example. The search covers them all.
`--replay` runs these same modules on CPython with the draws of a finding, so they are plain Python but for the
few intrinsics that cmd/internal/replay/testing.py provides. A symbolic and a concrete run must draw alike.
"""

from __future__ import annotations

from _pinaka.native.core import MISSING, is_opaque, lookup, not_modelled
from _pinaka.native.testing import draw_from

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Run:
    """What one run has gathered."""

    def __init__(self) -> None:
        self.has_begun = False
        self.name_of: Callable[[object], str] = repr
        self.test: object = None  # with all of its decorators
        self.awaited: object = None  # the handle of the @given test that the runner is about to call
        self.built: list[tuple[object, str, str]] = []  # each object, the call that made it, and its fields then
        self.shared: list[tuple[str, object, list[object]]] = []  # each name, its value, and its state at first
        self.uuids: list[str] = []


run = Run()


def pick(count: int) -> int:
    """Returns a constant below the count, on a path for each."""
    low, high = 0, count - 1
    drawn = draw_from(("int", low, high))
    while low < high:
        middle = (low + high) // 2
        if drawn <= middle:
            high = middle
        else:
            low = middle + 1
    return low


def unwrapped(function: Any) -> Any:
    while not is_opaque(function) and hasattr(function, "__wrapped__"):
        if hasattr(function, "patchings"):
            not_modelled("a test or a fixture under mock.patch")
        function = function.__wrapped__
    if is_opaque(function) or type(function).__name__ != "function":
        not_modelled("calling what is no plain function, or is hidden by a decorator,")
    return function


def parameters(function: Any) -> list[tuple[str, bool]]:
    """Lists the named parameters, each with whether it needs an argument."""
    function = unwrapped(function)
    code = function.__code__
    needed = code.co_argcount - len(function.__defaults__ or ())
    optional = function.__kwdefaults__ or {}
    names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    return [(name, at < needed if at < code.co_argcount else name not in optional) for at, name in enumerate(names)]


def required(function: Any) -> list[str]:
    return [name for name, is_needed in parameters(function) if is_needed]


def has(cls: type, name: str) -> bool:
    """Unlike hasattr, it has an answer for a special name and for a class of a model."""
    return lookup(cls, name) is not MISSING


def derives(cls: object, module: str, name: str) -> bool:
    """Is issubclass without an import of the base's module."""
    return isinstance(cls, type) and any([base.__name__ == name and base.__module__ == module for base in cls.__mro__])


def is_abstract(cls: type) -> bool:
    return derives(type(cls), "abc", "ABCMeta") and bool(cls.__abstractmethods__)  # type: ignore[attr-defined]
