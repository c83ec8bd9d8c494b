"""The helpers behind with, raise and starred calls."""

from collections.abc import Callable
from typing import Any

from _pinaka.frames import traceback
from _pinaka.native.core import MISSING, bind_descriptor, is_opaque, lookup
from _pinaka.native.imports import loaded_module


def context_methods(manager: object) -> tuple[Any, Any]:
    enter, leave = lookup(type(manager), "__enter__"), lookup(type(manager), "__exit__")
    if enter is MISSING or leave is MISSING:
        name = type(manager).__name__
        raise TypeError(f"'{name}' object does not support the context manager protocol")
    return bind_descriptor(enter, manager), bind_descriptor(leave, manager)


def exit_with_exception(leave: Callable[..., Any], exception: BaseException) -> Any:
    return leave(type(exception), exception, traceback())


def exception_to_raise(raised: object, cause: object = MISSING) -> BaseException:
    exception = _instantiate(raised, "exceptions")
    if cause is not MISSING:
        exception.__cause__ = None if cause is None else _instantiate(cause, "exception causes")
        exception.__suppress_context__ = True
    return exception


def _instantiate(value: object, what: str) -> BaseException:
    if isinstance(value, type) and issubclass(value, BaseException):
        value = value()
    if not isinstance(value, BaseException):
        raise TypeError(f"{what} must derive from BaseException")
    return value


def merge_keywords(keywords: dict[str, Any], mapping: Any) -> None:
    if not isinstance(mapping, dict) and not hasattr(mapping, "keys"):
        raise TypeError(f"argument after ** must be a mapping, not {type(mapping).__name__}")
    for key in mapping if type(mapping) is dict else mapping.keys():
        if key in keywords:
            raise TypeError("got multiple values for a keyword argument")
        keywords[key] = mapping[key]


def redirected_output() -> Any:
    """What contextlib.redirect_stdout has put in the place of sys.stdout, or None."""
    sys = loaded_module("sys")
    return None if sys is None or is_opaque(sys) or sys.stdout is sys.__stdout__ else sys.stdout
