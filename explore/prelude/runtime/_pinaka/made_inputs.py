"""The inputs that are made for a Callable, a protocol or an abstract class, or by a call; see package input."""

from collections.abc import Callable
from typing import Any

from _pinaka.native.classes import may_be_caught, set_own_field
from _pinaka.native.core import MISSING, assume, lookup, make_class, not_modelled, own_field
from _pinaka.native.outside import outside_error


# pinaka: inexact-class
class InputFunction:
    _calls: int
    _arity: int
    _result: Callable[..., Any]
    _is_nameless: Callable[[], bool]

    @property
    def __name__(self) -> Any:
        if self._is_nameless():
            not_modelled("a Callable without a __name__, such as a functools.partial,")
        return own_field(self, "__name__")

    def __call__(self, /, *args: object, **keywords: object) -> Any:
        if self._arity >= 0 and (keywords or len(args) != self._arity):
            raise TypeError("the arguments do not fit the type of the Callable")
        result = self._result(self._calls, may_be_caught(), *args, *keywords.values())
        self._calls += 1
        return result

    def __getattr__(self, name: str) -> Any:
        not_modelled("an attribute of a function that is an input")


def raise_from_input(cls: type[Exception]) -> None:
    error = cls.__new__(cls)
    set_own_field(error, "_is_from_input", True)
    raise outside_error(error)


def make_implementer(base: type, methods: tuple[str, ...], attributes: tuple[str, ...]) -> Any:
    """An instance's fields hide these members, but for special methods, which Python looks for in the class."""
    members: dict[str, Any] = {name: None for name in attributes}
    for name in methods:
        members[name] = _forwarder(name)
    if "__len__" not in methods and lookup(base, "__bool__") is MISSING and lookup(base, "__len__") is MISSING:
        members["__bool__"] = lambda self: not own_field(self, "_is_empty")
    members["_is_protocol"] = False
    return make_class(type(base), base.__name__, (base,), members)


def _forwarder(name: str) -> Callable[..., Any]:
    def method(self: object, /, *args: object, **keywords: object) -> Any:
        result = own_field(self, name)(*args, **keywords)
        if name == "__len__":
            assume(0 <= result < 2**63)
        return result

    return method


def build_input(function: Callable[..., Any], arguments: tuple[Any, ...], record: Callable[[Any], Any]) -> Any:
    try:
        return record(function(*arguments))
    except Exception:
        not_modelled("an input whose constructor raises")


def make_input(make: Callable[[], Any]) -> Any:
    """A frame of its own, so that a fork does not repeat the instruction that has come upon the input."""
    return make()
