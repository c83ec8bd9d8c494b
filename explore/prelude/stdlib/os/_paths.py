"""os.path is CPython's own posixpath, but for its questions about files: their answer is one draw, and not one for each error."""

from __future__ import annotations

from abc import ABC, abstractmethod

from _pinaka.imports import import_module
from _pinaka.native.classes import provides
from _pinaka.native.core import make_alias
from _pinaka.native.outside import outside_call, outside_result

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


def _is(question: str, path: object, lo: int, hi: int) -> bool:
    disk = import_module("_world.disk", 0)
    name = disk.spelling(path)
    outside_call("os.path." + question + "({})", name)
    kind = disk.entry_at(name).kind
    return outside_result((lo <= kind) & (kind <= hi))


def exists(path: object) -> bool:
    return _is("exists", path, 1, 2)


def isfile(path: object) -> bool:
    return _is("isfile", path, 1, 1)


def isdir(s: object) -> bool:
    return _is("isdir", s, 2, 2)


def posix_path() -> Any:
    module = import_module("posixpath", 0)
    module.exists, module.isfile, module.isdir = exists, isfile, isdir
    return module
