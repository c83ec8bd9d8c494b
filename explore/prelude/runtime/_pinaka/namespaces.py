"""The `__dict__` of an instance and of a class, and `globals()`."""

from collections.abc import Iterator
from typing import Any

from _pinaka.imports import import_module
from _pinaka.native.classes import own_member, set_own_field, unusable_dict
from _pinaka.native.core import MISSING, global_of, not_modelled, own_field, own_fields, wrap


def namespace_of(owner: object) -> Any:
    namespace = wrap(InstanceNamespace, unusable_dict())
    namespace._owner = owner
    return namespace


def own_annotations(cls: type) -> Any:
    annotations = own_member(cls, "__annotations__")
    return {} if annotations is MISSING else annotations


# pinaka: inexact-class inexact-identity
class InstanceNamespace(dict):  # type: ignore[type-arg]
    def copy(self: Any) -> dict[str, Any]:
        return own_fields(self._owner)

    def __getitem__(self, name: str) -> Any:
        value = self.get(name, MISSING)
        if value is MISSING:
            raise KeyError(name)
        return value

    def get(self: Any, name: str, default: object = None, /) -> Any:
        if type(name) is not str:
            return self.copy().get(name, default)
        value = own_field(self._owner, name)
        return default if value is MISSING else value

    def __setitem__(self: Any, name: str, value: object) -> None:
        if type(name) is not str:
            not_modelled("a key of __dict__ that is no string")
        set_own_field(self._owner, name, value)

    def __delitem__(self: Any, name: str) -> None:
        self[name]
        set_own_field(self._owner, name)

    def update(self, other: Any = (), /, **more: object) -> None:
        given = dict(other.copy() if type(other) is InstanceNamespace else other, **more)
        for name in given:
            self[name] = given[name]

    def __contains__(self, name: Any) -> bool:
        return self.get(name, MISSING) is not MISSING

    def __len__(self) -> int:
        return len(self.copy())

    def __iter__(self) -> Iterator[str]:
        return _while_unchanged(self, list(self.copy()))

    def keys(self) -> Any:
        return import_module("collections.abc", 0).Mapping.keys(self)

    def values(self) -> Any:
        return import_module("collections.abc", 0).Mapping.values(self)

    def items(self) -> Any:
        return import_module("collections.abc", 0).Mapping.items(self)

    def __eq__(self, other: Any) -> Any:
        return self.copy() == (other.copy() if type(other) is InstanceNamespace else other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __repr__(self) -> str:
        return repr(self.copy())


def _while_unchanged(namespace: InstanceNamespace, names: list[str]) -> Iterator[str]:
    for at in range(len(names) + 1):
        now = list(namespace.copy())
        if len(now) != len(names):
            raise RuntimeError("dictionary changed size during iteration")
        if now != names:
            not_modelled("replacing keys during an iteration")
        if at < len(names):
            yield names[at]


# pinaka: inexact-class
class ClassNamespace:
    """Only look-ups are modelled, as CPython's holds entries that ours lacks."""

    def __init__(self, cls: type) -> None:
        self._class = cls

    def get(self, name: str, default: object = None, /) -> Any:
        if name in ("__dict__", "__weakref__") or own_member(self._class, "__slots__") is not MISSING:
            not_modelled("this entry of a class's __dict__")
        value = own_member(self._class, name)
        return default if value is MISSING else value

    def __contains__(self, name: str) -> bool:
        return self.get(name, MISSING) is not MISSING

    def __getitem__(self, name: str) -> Any:
        if name not in self:
            raise KeyError(name)
        return self.get(name)

    def __iter__(self) -> Any:
        not_modelled("the listing of a class's __dict__")

    def __len__(self) -> Any:
        return self.__iter__()


# pinaka: inexact-class inexact-identity
class GlobalNamespace(dict):  # type: ignore[type-arg]
    """It serves to look names up. Any other use reaches the dict that it wraps, and cuts the path."""

    def get(self: Any, name: object, default: object = None, /) -> Any:
        if type(name) is not str:
            not_modelled("a key of globals() that is no string")
        value = global_of(self._module, name)
        return default if value is MISSING else value

    def __getitem__(self, name: object) -> Any:
        value = self.get(name, MISSING)
        if value is MISSING:
            raise KeyError(name)
        return value

    def __contains__(self, name: object) -> bool:
        return self.get(name, MISSING) is not MISSING
