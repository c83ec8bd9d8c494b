"""What the models of immutable values, such as dates and decimals, share."""

from collections.abc import Callable
from typing import Any

from _pinaka.native.classes import set_own_field
from _pinaka.native.core import allocate, is_library, not_modelled, own_fields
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


def copied(self: object, memo: object = None, /) -> Any:
    """__copy__ and __deepcopy__. CPython goes through pickling, which calls the constructors of the user's classes."""
    fields = own_fields(self)
    if not all([is_library(type(part)) for part in (self, *(() if memo is None else fields.values()))]):
        not_modelled(f"copying this {type(self).__name__}")
    twin = allocate(type(self))
    for name, part in fields.items():
        set_own_field(twin, name, part)
    return twin


def is_decimal_class(cls: type) -> bool:
    """issubclass(cls, Decimal), without the cost of importing that."""
    return any([is_library(base) and base.__name__ == "Decimal" for base in cls.__mro__])
