"""Making classes and their instances, and reaching attributes through user code."""

from collections.abc import Callable
from typing import Any

from _pinaka.native.classes import record_body
from _pinaka.native.core import (
    MISSING,
    bind_descriptor,
    call_special,
    inherits,
    lookup,
    wrap,
)


def build_class(
    body: Callable[[Any], None],
    name: str,
    written: tuple[Any, ...],
    keywords: dict[str, Any] | None,
) -> Any:
    bases = _real_bases(written)
    options = {}
    meta: Any = type
    for key in keywords or ():
        if key == "metaclass":
            meta = keywords[key]  # type: ignore[index]
        else:
            options[key] = keywords[key]  # type: ignore[index]
    namespace: dict[str, Any] = {}
    if isinstance(meta, type):
        meta = most_derived(meta, bases)
        if meta is not type:
            namespace = meta.__prepare__(name, bases, **options)
    body(namespace)
    if any([not isinstance(base, type) for base in written]):
        namespace["__orig_bases__"] = written
    cls = meta(name, bases, namespace, **options)
    record_body(cls, body)
    return cls


def _real_bases(written: tuple[Any, ...]) -> tuple[Any, ...]:
    bases: tuple[Any, ...] = ()
    for base in written:
        entries = MISSING
        if not isinstance(base, type):
            entries = call_special(base, "__mro_entries__", written)
        bases += (base,) if entries is MISSING else entries
    return bases


def most_derived(meta: type, bases: tuple[Any, ...]) -> type:
    for base in bases:
        if inherits(type(base), meta):
            meta = type(base)
        elif not inherits(meta, type(base)):
            raise TypeError("metaclass conflict")
    return meta


def construct(cls: Any, /, *args: object, **keywords: object) -> Any:
    made = cls.__new__(cls, *args, **keywords)
    if inherits(type(made), cls):
        init = bind_descriptor(lookup(type(made), "__init__"), made)
        if init(*args, **keywords) is not None:
            raise TypeError("__init__() should return None")
    return made


def new_wrapper(base: type, cls: type, /, *args: object, **keywords: object) -> Any:
    """base.__new__ of a builtin class. A mutable one is filled by __init__ instead."""
    if not isinstance(cls, type) or not inherits(cls, base):
        raise TypeError(f"{base.__name__}.__new__ needs a subtype of {base.__name__}")
    mutable = lookup(base, "__init__") is not lookup(object, "__init__")
    value = base() if mutable else base(*args, **keywords)
    return value if cls is base else wrap(cls, value)


def call_descriptor(method: object, obj: object, /, *args: object, **keywords: object) -> Any:
    return bind_descriptor(method, obj)(*args, **keywords)


def get_intercepted(obj: object, name: str) -> Any:
    try:
        return call_special(obj, "__getattribute__", name)
    except AttributeError:
        if lookup(type(obj), "__getattr__") is MISSING:
            raise
    return call_special(obj, "__getattr__", name)
