"""What the models of immutable values, such as dates and decimals, share."""

from collections.abc import Callable
from typing import Any

from _pinaka.native.core import is_library
from _pinaka.native.text import join_text

# How a search ranks the sides of `usually` that it puts off.
UNCOMMON = 1
RARE = 2
EXTREME = 3


def order_by(keys: Callable[[Any, Any, bool], Any]) -> tuple[Any, ...]:
    """Makes ==, !=, <, <=, > and >=.

    `keys(self, other, is_equality)` gives two numbers that compare as the operands do, or NotImplemented.
    """

    def method(holds: Callable[[Any, Any], bool], is_equality: bool) -> Any:
        def compare(self: object, other: object, /) -> Any:
            pair = keys(self, other, is_equality)
            return pair if pair is NotImplemented else holds(pair[0], pair[1])

        return compare

    return (
        method(lambda a, b: a == b, True),
        method(lambda a, b: a != b, True),
        method(lambda a, b: a < b, False),
        method(lambda a, b: a <= b, False),
        method(lambda a, b: a > b, False),
        method(lambda a, b: a >= b, False),
    )


def padded(number: int, width: int) -> str:
    """The last digits of a natural number. Unlike format, it does not fork on how many there are."""
    return join_text(*[chr(48 + number // 10**place % 10) for place in range(width - 1, -1, -1)])


def class_name(value: object) -> str:
    """What repr calls the class of a value: one that CPython writes in C comes with its module."""
    cls = type(value)
    return f"{cls.__module__}.{cls.__name__}" if is_library(cls) else cls.__name__
