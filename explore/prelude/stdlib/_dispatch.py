"""functools.singledispatch."""

# pinaka-file: tests-for-caller

from __future__ import annotations

from functools import update_wrapper
from typing import Any, get_type_hints

from _pinaka.native.classes import opaque
from _pinaka.native.core import UnionType, inherits, not_modelled
from _pinaka.native.paths import is_in_import, reads_setting


class _Registration:
    """They form a chain, and no dict, so that package change sees which functions a call may run."""

    def __init__(self, cls: type, implementation: Any, earlier: _Registration | None) -> None:
        self.cls, self.implementation, self.earlier = cls, implementation, earlier


def _latest_of_each(last: _Registration | None) -> list[_Registration]:
    found: list[_Registration] = []
    while last is not None:
        if not any([each.cls is last.cls for each in found]):
            found.append(last)
        last = last.earlier
    return found


def _nearest(cls: type, matches: list[_Registration]) -> Any:
    """An abstract class that cls does not derive from has no place in its order, so it must be the clear choice."""
    for base in cls.__mro__ if all([inherits(cls, each.cls) for each in matches]) else (cls,):
        for each in matches:
            if each.cls is base:
                return each.implementation
    for each in matches:
        if all([issubclass(each.cls, other.cls) for other in matches]) and each.cls is not object:
            return each.implementation
    not_modelled("dispatching among abstract classes of which none is the most specific")


def _classes_in(hint: Any) -> tuple[Any, ...]:
    classes = hint.__args__ if type(hint) is UnionType else (hint,)
    return classes if all([isinstance(cls, type) for cls in classes]) else ()


def _function_in(member: Any) -> Any:
    return member.__func__ if type(member) in (staticmethod, classmethod) else member


def dispatching(default: Any) -> Any:
    last = _Registration(object, default, None)
    outlives_calls = is_in_import()

    def register(cls: Any, func: Any = None) -> Any:
        nonlocal last
        classes = _classes_in(cls)
        if classes and func is None:
            return lambda func: register(cls, func)
        if not classes and func is None and type(_function_in(cls)) is type(register):
            func, hints = cls, list(get_type_hints(_function_in(cls)).values())
            classes = _classes_in(hints[0]) if hints else ()
        if not classes:
            raise TypeError("register() takes a class, a union of classes, or a function whose annotation is one")
        if outlives_calls and not is_in_import():
            not_modelled("registering an implementation after the import")
        for each in classes:
            last = _Registration(each, func, last)
        return func

    def registrations() -> list[_Registration]:
        if outlives_calls:
            reads_setting("the registry of a singledispatch function", ("register",), ())
        return _latest_of_each(last)

    def dispatch(cls: type) -> Any:
        return _nearest(cls, [each for each in registrations() if issubclass(cls, each.cls)])

    def implementation_for(value: object) -> Any:
        return _nearest(type(value), [each for each in registrations() if isinstance(value, each.cls)])

    def wrapper(*args: object, **keywords: object) -> Any:
        if not args:
            raise TypeError("the function requires at least 1 positional argument")
        return implementation_for(args[0])(*args, **keywords)

    made: Any = update_wrapper(wrapper, _function_in(default))
    made.register, made.dispatch, made._implementation_for = register, dispatch, implementation_for
    made.registry = opaque("the registry of a singledispatch function")
    return made
