"""The validators of attrs. Those with a bound also constrain an input; see input/constraint.go."""

from typing import Any

from _pinaka.native.unseen import unseen_name


class _Bound:
    __constrains__ = True

    def __init__(self, name: str, bound: Any, holds: Any) -> None:
        setattr(self, name, bound)
        self._holds = holds

    def __call__(self, instance: object, attribute: Any, value: object) -> None:
        if not self._holds(value):
            raise ValueError(f"'{attribute.name}' is out of bounds")


def gt(val: Any) -> Any:
    return _Bound("gt", val, lambda value: value > val)


def ge(val: Any) -> Any:
    return _Bound("ge", val, lambda value: value >= val)


def lt(val: Any) -> Any:
    return _Bound("lt", val, lambda value: value < val)


def le(val: Any) -> Any:
    return _Bound("le", val, lambda value: value <= val)


def min_len(length: int) -> Any:
    return _Bound("min_length", length, lambda value: len(value) >= length)


def max_len(length: int) -> Any:
    return _Bound("max_length", length, lambda value: len(value) <= length)


def instance_of(type: Any) -> Any:
    def check(instance: object, attribute: Any, value: object) -> None:
        if not isinstance(value, type):
            raise TypeError(f"'{attribute.name}' is of the wrong type")

    return check


def in_(options: Any) -> Any:
    def check(instance: object, attribute: Any, value: object) -> None:
        try:
            found = value in options
        except TypeError:
            found = False
        if not found:
            raise ValueError(f"'{attribute.name}' is none of the options")

    return check


def optional(validator: Any) -> Any:
    def check(instance: object, attribute: Any, value: object) -> None:
        if value is not None:
            for each in validator if isinstance(validator, (list, tuple)) else [validator]:
                each(instance, attribute, value)

    return check


def __getattr__(name: str) -> Any:
    return unseen_name("attrs.validators." + name)
