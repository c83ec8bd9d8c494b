"""The constraints of annotated-types. An input is read by their attributes; see input/constraint.go."""

from _pinaka.native.core import own_fields
from _pinaka.native.unseen import unseen_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class BaseMetadata:
    __constrains__ = True

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and own_fields(self) == own_fields(other)

    def __hash__(self) -> int:
        return hash(tuple(own_fields(self).values()))


class Gt(BaseMetadata):
    def __init__(self, gt: object) -> None:
        self.gt = gt


class Ge(BaseMetadata):
    def __init__(self, ge: object) -> None:
        self.ge = ge


class Lt(BaseMetadata):
    def __init__(self, lt: object) -> None:
        self.lt = lt


class Le(BaseMetadata):
    def __init__(self, le: object) -> None:
        self.le = le


class MultipleOf(BaseMetadata):
    def __init__(self, multiple_of: object) -> None:
        self.multiple_of = multiple_of


class MinLen(BaseMetadata):
    def __init__(self, min_length: int) -> None:
        self.min_length = min_length


class MaxLen(BaseMetadata):
    def __init__(self, max_length: int) -> None:
        self.max_length = max_length


class Predicate(BaseMetadata):
    def __init__(self, func: object) -> None:
        self.func = func


class Interval(BaseMetadata):
    def __init__(self, *, gt: object = None, ge: object = None, lt: object = None, le: object = None) -> None:
        self.gt, self.ge, self.lt, self.le = gt, ge, lt, le


class Len(BaseMetadata):
    def __init__(self, min_length: int = 0, max_length: int | None = None) -> None:
        self.min_length, self.max_length = min_length, max_length


def __getattr__(name: str) -> "Any":
    return unseen_name("annotated_types." + name)
