"""Marks, and the exceptions that end a test."""

from __future__ import annotations

from _pinaka.native.core import is_opaque

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Skipped(BaseException):
    pass


class Failed(BaseException):
    pass


class XFailed(Failed):
    pass


class Mark:
    """A mark, which is also the decorator that applies it."""

    def __init__(self, name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        self.name, self.args, self.kwargs = name, args, kwargs

    def with_args(self, *args: object, **kwargs: object) -> Mark:
        return Mark(self.name, self.args + args, self.kwargs | kwargs)

    def __call__(self, *args: Any, **kwargs: object) -> Any:
        if len(args) != 1 or kwargs or not _can_be_marked(args[0]):
            return self.with_args(*args, **kwargs)
        target: Any = args[0].__func__ if isinstance(args[0], staticmethod | classmethod) else args[0]
        target.pytestmark = [*marks_of(target), self]
        return args[0]


def _can_be_marked(value: Any) -> bool:
    if isinstance(value, type | staticmethod | classmethod):
        return True
    return callable(value) and getattr(value, "__name__", "<lambda>") != "<lambda>"


def listed(marks: Any) -> list[Mark]:
    return [marks] if is_opaque(marks) or isinstance(marks, Mark) else list(marks)


def marks_of(target: Any) -> list[Mark]:
    """Of a class it leaves out those of the bases."""
    marks = getattr(target, "pytestmark", ())
    if isinstance(target, type) and any([getattr(base, "pytestmark", None) is marks for base in target.__mro__[1:]]):
        return []
    return listed(marks)


class Row:
    """What pytest.param makes."""

    def __init__(self, values: Any, marks: Any) -> None:
        self.values, self.marks = values, marks
