"""Abstract base classes."""

from typing import Any

from _pinaka.native.classes import find_abstract, own_member
from _pinaka.native.core import MISSING, inherits, is_library, not_modelled
from _pinaka.native.reflection import abstract_names


def abstractmethod(funcobj: Any) -> Any:
    funcobj.__isabstractmethod__ = True
    return funcobj


def abstractproperty(fget: Any = None, fset: Any = None, fdel: Any = None, doc: Any = None) -> property:
    if type(fget) is not type(abstractmethod):
        not_modelled("abstractproperty() without a function as its getter")
    return property(abstractmethod(fget), fset, fdel, doc)


def abstractclassmethod(callable: Any) -> Any:
    return classmethod(abstractmethod(callable))


def abstractstaticmethod(callable: Any) -> Any:
    return staticmethod(abstractmethod(callable))


# pinaka: plain-metaclass
class ABCMeta(type):
    """`_abc_impl` holds the classes that were registered with a class, or with one derived from it."""

    def __new__(meta, name: str, bases: tuple[type, ...], namespace: dict[str, Any], /, **options: Any) -> Any:
        cls: Any = super().__new__(meta, name, bases, namespace, **options)
        find_abstract(cls)
        type.__setattr__(cls, "_abc_impl", ())
        return cls

    @property
    def __abstractmethods__(cls) -> frozenset[str]:
        if is_library(cls):
            not_modelled("the abstract methods of a library's class")
        return frozenset(abstract_names(cls))

    def register(cls, subclass: type) -> type:
        if not isinstance(subclass, type):
            raise TypeError("Can only register classes")
        if subclass is not cls and inherits(cls, subclass):
            raise RuntimeError("Refusing to create an inheritance cycle")
        for base in cls.__mro__:
            registered = own_member(base, "_abc_impl")
            if registered is not MISSING and subclass is not base:
                type.__setattr__(base, "_abc_impl", registered + (subclass,))
        return subclass

    def __instancecheck__(cls, obj: object) -> bool:
        return cls.__subclasscheck__(type(obj))

    def __subclasscheck__(cls: Any, other: type) -> bool:
        if not isinstance(other, type):
            raise TypeError("issubclass() arg 1 must be a class")
        answer = cls.__subclasshook__(other)
        if answer is not NotImplemented:
            return bool(answer)
        return inherits(other, cls) or issubclass(other, own_member(cls, "_abc_impl"))


# pinaka: stateless
class ABC(metaclass=ABCMeta):  # noqa: B024
    __slots__ = ()
