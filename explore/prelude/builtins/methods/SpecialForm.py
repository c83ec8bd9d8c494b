from typing import Any

from _pinaka.imports import import_module
from _pinaka.native.core import make_alias, make_union, not_modelled
from _pinaka.type_forms import Generic, class_behind, is_followed_by_generic


def __getitem__(self: Any, key: Any, /) -> Any:
    if self._name == "Optional":
        return make_union(key, None)
    if self._name == "Union":
        return make_union(*key) if type(key) is tuple else make_union(key)
    return make_alias(self, key)


def __call__(self: Any, /, *args: object, **keywords: object) -> Any:
    if self._name in ("NamedTuple", "TypedDict"):
        return import_module("_typing_classes", 0).from_call(self._name, *args, **keywords)
    if self._name in ("List", "Dict", "Tuple", "Set", "FrozenSet", "Any", "Union", "Optional"):
        raise TypeError(f"Type {self._name} cannot be instantiated")
    return class_behind(self)(*args, **keywords)


def __mro_entries__(self: Any, bases: tuple[Any, ...], /) -> tuple[Any, ...]:
    if self._name in ("NamedTuple", "TypedDict", "Protocol"):
        return (getattr(import_module("_typing_classes", 0), self._name),)
    if self._name == "Any":
        not_modelled("a subclass of Any")
    if self._name.startswith("Supports") or is_followed_by_generic(self, bases):
        return (class_behind(self),)
    return (class_behind(self), Generic)


def __instancecheck__(self: Any, obj: object, /) -> bool:
    if self._name == "Any":
        raise TypeError("typing.Any cannot be used with isinstance()")
    return isinstance(obj, class_behind(self))


def __subclasscheck__(self: Any, cls: type, /) -> bool:
    return issubclass(cls, class_behind(self))


def __repr__(self: Any, /) -> str:
    return f"typing.{self._name}"


def __iter__(self: Any, /) -> Any:
    not_modelled("unpacking a type hint")
