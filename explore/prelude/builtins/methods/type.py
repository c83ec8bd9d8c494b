from typing import Any

from _pinaka.classes import most_derived
from _pinaka.dynamic import deferred_annotations
from _pinaka.namespaces import ClassNamespace, class_names, own_annotations
from _pinaka.native.core import (
    call_special,
    construct_plainly,
    inherits,
    is_library,
    is_opaque,
    make_class,
    not_modelled,
)
from _pinaka.native.reflection import defers_annotations


def new(name: str, bases: tuple[Any, ...], namespace: dict[str, Any], /, **options: Any) -> Any:
    meta = most_derived(type, bases)
    if meta is not type:
        return meta(name, bases, namespace, **options)
    return __new__(type, name, bases, namespace, **options)


def __new__(
    meta: type, name: str, bases: tuple[Any, ...], namespace: dict[str, Any], /, **options: Any
) -> Any:
    if not (isinstance(name, str) and type(bases) is tuple and isinstance(namespace, dict)):
        raise TypeError("type() takes a str, a tuple and a dict")
    cls = make_class(most_derived(meta, bases), name, bases, namespace)
    for key in namespace:
        if not is_opaque(namespace[key]):
            call_special(namespace[key], "__set_name__", cls, key)
    super(cls, cls).__init_subclass__(**options)
    return cls


def __init__(self: type, /, *args: object, **options: object) -> None:
    pass


def __call__(self: type, /, *args: object, **keywords: object) -> Any:
    return construct_plainly(self, args, keywords)


def __prepare__(cls: type, /, *args: object, **options: object) -> dict[str, Any]:
    return {}


def __instancecheck__(self: type, obj: object, /) -> bool:
    return inherits(type(obj), self)


def __subclasscheck__(self: type, cls: object, /) -> bool:
    if not isinstance(cls, type):
        raise TypeError("issubclass() arg 1 must be a class")
    return inherits(cls, self)


@property  # type: ignore[misc,no-redef]
def __annotations__(self: type) -> Any:
    if is_library(self):
        not_modelled("the annotations of a library's class")
    return deferred_annotations(self) if defers_annotations(self) else own_annotations(self)


@property  # type: ignore[misc]
def __base__(self: type) -> type | None:
    if len(self.__bases__) > 1:
        not_modelled("__base__ of a class with several bases")
    return self.__bases__[0] if self.__bases__ else None


@property  # type: ignore[misc]
def __dict__(self: type) -> Any:
    if is_library(self):
        not_modelled("the __dict__ of a library's class")
    return ClassNamespace(self)


def __dir__(self: type, /) -> list[str]:
    return class_names(self)


def mro(self: type, /) -> list[type]:
    return list(self.__mro__)
