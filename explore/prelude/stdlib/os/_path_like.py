from __future__ import annotations

from abc import ABC, abstractmethod

from _pinaka.native.classes import provides
from _pinaka.native.core import make_alias

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class PathLike(ABC):
    __module__ = "os"
    __slots__ = ()

    @abstractmethod
    def __fspath__(self) -> str | bytes:
        raise NotImplementedError

    @classmethod
    def __subclasshook__(cls, other: type) -> Any:
        return True if cls is PathLike and provides(other, "__fspath__") else NotImplemented

    @classmethod
    def __class_getitem__(cls, key: object) -> Any:
        return make_alias(cls, key)
