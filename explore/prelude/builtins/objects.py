"""The builtins that ask about an object, where Go does not settle it."""

# pinaka-file: acts-for-caller

from typing import Any

from _pinaka.native.core import (
    MISSING,
    UnionType,
    as_length,
    call_special,
    get_attribute,
    is_library,
    is_opaque,
    not_modelled,
    set_attribute,
)
from _pinaka.operators import as_index


def len(obj: object, /) -> int:
    size = call_special(obj, "__len__")
    if size is MISSING:
        raise TypeError(f"object of type '{type(obj).__name__}' has no len()")
    size = as_index(size)
    if size < 0:
        raise ValueError("__len__() should return >= 0")
    return as_length(size)


def isinstance(obj: object, classes: Any, /) -> bool:
    return type(obj) is classes or _any_class(obj, classes, "__instancecheck__")


def issubclass(cls: object, classes: Any, /) -> bool:
    return _any_class(cls, classes, "__subclasscheck__")


def _any_class(subject: object, classes: Any, check: str) -> bool:
    if type(classes) is UnionType:
        classes = classes.__args__
    if type(classes) is tuple:
        for member in classes:
            if _any_class(subject, member, check):
                return True
        return False
    answer = call_special(classes, check, subject)
    if answer is MISSING:
        raise TypeError("arg 2 must be a type, a tuple of types, or a union")
    return bool(answer)


def getattr(obj: object, name: str, default: object, /) -> Any:
    try:
        found = get_attribute(obj, name)
    except AttributeError:
        return default
    if is_opaque(found) and type(obj).__name__ == "module":
        not_modelled("asking whether a module has such an attribute")
    return found


def hasattr(obj: object, name: str, /) -> bool:
    return getattr(obj, name, MISSING) is not MISSING


def setattr(obj: object, name: str, value: object, /) -> None:
    set_attribute(obj, name, value)


def delattr(obj: object, name: str, /) -> None:
    set_attribute(obj, name)


def vars(obj: object = MISSING, /) -> Any:
    if obj is MISSING:
        not_modelled("vars() under another name")
    if not isinstance(obj, type) and is_library(type(obj)) and type(obj).__name__ not in ("module", "function"):
        not_modelled("vars() of a library's object")
    return obj.__dict__


# pinaka: in-python
def exit(code: object = None) -> None:
    raise SystemExit(code)


# pinaka: in-python
def quit(code: object = None) -> None:
    raise SystemExit(code)
