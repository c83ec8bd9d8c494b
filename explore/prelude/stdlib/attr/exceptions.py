"""The exceptions of attrs."""

from typing import Any

from _pinaka.native.unseen import unseen_name


class FrozenError(AttributeError):
    pass


class FrozenInstanceError(FrozenError):
    pass


def __getattr__(name: str) -> Any:
    return unseen_name("attrs.exceptions." + name)
