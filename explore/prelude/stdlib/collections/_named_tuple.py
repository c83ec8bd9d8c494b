"""collections.namedtuple."""

from __future__ import annotations

from _pinaka.native.classes import opaque
from _pinaka.native.core import MISSING, plain, wrap
from _pinaka.native.reflection import python_version

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

_KEYWORDS = (
    "False", "None", "True", "and", "as", "assert", "async", "await", "break", "class", "continue", "def",
    "del", "elif", "else", "except", "finally", "for", "from", "global", "if", "import", "in", "is",
    "lambda", "nonlocal", "not", "or", "pass", "raise", "return", "try", "while", "with", "yield",
)  # fmt: skip


def _is_name(text: str) -> bool:
    return text.isidentifier() and text not in _KEYWORDS


def _field_names(given: Any, rename: bool) -> tuple[str, ...]:
    names: list[str] = []
    for name in map(str, given.replace(",", " ").split() if isinstance(given, str) else given):
        if not _is_name(name) or name[0] == "_" or name in names:
            if not rename:
                raise ValueError(f"not a valid field name: {name!r}")
            name = f"_{len(names)}"
        names.append(name)
    return tuple(names)


def _field(at: int) -> property:
    return property(lambda self: plain(self)[at])


def namedtuple(
    typename: str,
    field_names: Any,
    *,
    rename: bool = False,
    defaults: Iterable[Any] | None = None,
    module: str | None = None,
) -> Any:
    fields = _field_names(field_names, rename)
    if not _is_name(str(typename)):
        raise ValueError(f"not a valid type name: {typename!r}")
    last = () if defaults is None else tuple(defaults)
    if len(last) > len(fields):
        raise TypeError("Got more default values than field names")
    fallbacks = dict(zip(fields[len(fields) - len(last) :], last, strict=True))

    def new(cls: type, /, *values: object, **named: object) -> Any:
        for name in fields[len(values) :]:
            values += (named.pop(name, fallbacks.get(name, MISSING)),)
            if values[-1] is MISSING:
                raise TypeError(f"{typename}.__new__() missing the required argument {name!r}")
        if named or len(values) > len(fields):
            raise TypeError(f"{typename}.__new__() got an unexpected argument")
        return wrap(cls, values)

    def make(cls: type, iterable: Iterable[Any]) -> Any:
        values = tuple(iterable)
        if len(values) != len(fields):
            raise TypeError(f"Expected {len(fields)} arguments, got {len(values)}")
        return wrap(cls, values)

    def as_dict(self: Any) -> dict[str, Any]:
        return dict(zip(fields, plain(self), strict=True))

    def replace(self: Any, /, **changes: object) -> Any:
        changed = as_dict(self) | changes
        if len(changed) > len(fields):
            error = TypeError if python_version() >= 13 else ValueError
            raise error(f"Got unexpected field names: {list(changed)[len(fields) :]!r}")
        return self._make(changed.values())

    def show(self: Any) -> str:
        return f"{type(self).__name__}({', '.join([f'{name}={item!r}' for name, item in as_dict(self).items()])})"

    members = {
        "__module__": opaque("a named tuple's module") if module is None else module,
        "__doc__": opaque("a named tuple's docstring"),
        "__slots__": (),
        "__match_args__": fields,
        "__new__": new,
        "__repr__": show,
        "_fields": fields,
        "_field_defaults": fallbacks,
        "_make": classmethod(make),
        "_asdict": as_dict,
        "_replace": replace,
    }
    if python_version() >= 13:
        members["__replace__"] = replace
    return type(str(typename), (tuple,), members | {name: _field(at) for at, name in enumerate(fields)})
