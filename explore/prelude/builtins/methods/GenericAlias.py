from typing import Any

from _pinaka.imports import import_module
from _pinaka.native.core import GenericAlias, make_alias
from _pinaka.type_forms import Generic, alias_root, class_behind, is_followed_by_generic


def new(origin: object, args: object, /) -> Any:
    return make_alias(origin, args)


@property  # type: ignore[misc]
def __origin__(self: Any) -> Any:
    return class_behind(alias_root(self))


def __call__(self: Any, /, *args: object, **keywords: object) -> Any:
    return alias_root(self)(*args, **keywords)


def __getitem__(self: Any, key: object, /) -> Any:
    return make_alias(self, key)


def __getattr__(self: Any, name: str, /) -> Any:  # type: ignore[misc]
    return getattr(self.__origin__, name)


def __mro_entries__(self: Any, bases: tuple[Any, ...], /) -> tuple[Any, ...]:
    origin = alias_root(self)
    if not isinstance(origin, type):
        return origin.__mro_entries__(bases)  # type: ignore[no-any-return]
    return () if origin is Generic and is_followed_by_generic(origin, bases) else (origin,)


def __eq__(self: Any, other: object, /) -> Any:
    return import_module("_typing_hints", 0).are_equal(self, other) if type(other) is GenericAlias else NotImplemented


def __ne__(self: Any, other: object, /) -> Any:
    return not self == other if type(other) is GenericAlias else NotImplemented


def __repr__(self: Any, /) -> Any:
    return import_module("_typing_hints", 0).text_of(self)


def __instancecheck__(self: Any, obj: object, /) -> bool:
    raise TypeError("isinstance() argument 2 cannot be a parameterized generic")


def __subclasscheck__(self: Any, cls: object, /) -> bool:
    raise TypeError("issubclass() argument 2 cannot be a parameterized generic")
