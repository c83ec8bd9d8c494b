"""The newer names of attrs."""

from typing import Any

from _pinaka.native.unseen import unseen_name
from attr import (  # type: ignore[import-not-found]
    NOTHING,
    Factory,
    define,
    evolve,
    exceptions,
    field,
    frozen,
    mutable,
    validators,
)

__all__ = ["NOTHING", "Factory", "define", "evolve", "exceptions", "field", "frozen", "mutable", "validators"]


def __getattr__(name: str) -> Any:
    return unseen_name("attrs." + name)
