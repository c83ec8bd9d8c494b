from typing import Any

from _pinaka.native.core import accessors_of, bind_descriptor, not_modelled, set_accessors


def __init__(
    instance: property, /, fget: Any = None, fset: Any = None, fdel: Any = None, doc: Any = None
) -> None:
    if type(instance) is property:
        not_modelled("initializing a property again")
    set_accessors(instance, property(fget, fset, fdel))
    inherited = None if doc is not None or fget is None else fget.__doc__
    try:
        instance.__doc__ = inherited if doc is None else doc
    except AttributeError:  # the class has __slots__
        if inherited is not None:
            raise


def _copy(original: property, fget: Any, fset: Any, fdel: Any) -> property:
    old = accessors_of(original)
    return type(original)(
        old.fget if fget is None else fget, old.fset if fset is None else fset, old.fdel if fdel is None else fdel, None
    )


def getter(instance: property, function: Any, /) -> property:
    return _copy(instance, function, None, None)


def setter(instance: property, function: Any, /) -> property:
    return _copy(instance, None, function, None)


def deleter(instance: property, function: Any, /) -> property:
    return _copy(instance, None, None, function)


def __set_name__(self: property, owner: type, name: str, /) -> None:
    pass


def __get__(instance: property, obj: object, owner: object = None, /) -> Any:
    if obj is None and owner is None:
        raise TypeError("__get__(None, None) is invalid")
    return instance if obj is None else bind_descriptor(accessors_of(instance), obj)


def __set__(instance: property, obj: object, value: object, /) -> None:
    fset = accessors_of(instance).fset
    if fset is None:
        raise AttributeError("property has no setter")
    fset(obj, value)


def __delete__(instance: property, obj: object, /) -> None:
    fdel = accessors_of(instance).fdel
    if fdel is None:
        raise AttributeError("property has no deleter")
    fdel(obj)
