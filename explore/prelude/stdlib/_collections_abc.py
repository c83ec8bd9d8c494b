"""The standard library's own name for collections.abc."""

from collections import abc
from typing import Any

__all__ = abc.__all__  # type: ignore[attr-defined]


def __getattr__(name: str) -> Any:
    return getattr(abc, name)
