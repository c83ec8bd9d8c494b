"""The standard library's own name for collections.abc."""

from collections import abc
from typing import Any

__all__ = abc.__all__


def __getattr__(name: str) -> Any:
    return getattr(abc, name)
