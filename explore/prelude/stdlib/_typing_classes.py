"""The bases that Protocol, NamedTuple and TypedDict of `typing` turn into."""

from abc import ABCMeta, abstractmethod
from typing import Any

from _pinaka.namespaces import own_annotations
from _pinaka.native.classes import SpecialForm, alias_origin, own_member, provides
from _pinaka.native.containers import is_instance
from _pinaka.native.core import (
    MISSING,
    GenericAlias,
    class_members,
    inherits,
    is_library,
    is_opaque,
    lookup,
    make_alias,
    make_class,
    mark_library,
    not_modelled,
    own_field,
)
from _pinaka.native.reflection import python_version
from _pinaka.type_forms import Generic

_BOOKKEEPING = (
    "__module__", "__qualname__", "__doc__", "__annotations__", "__slots__", "__init__", "__classcell__",
    "_abc_impl", "_is_protocol", "_is_runtime_protocol", "__final__", "__orig_bases__",
)  # fmt: skip


class _ProtocolMeta(ABCMeta):
    def __call__(cls: Any, /, *args: object, **keywords: object) -> Any:
        if cls._is_protocol and lookup(cls, "__init__") is lookup(object, "__init__"):
            raise TypeError("Protocols cannot be instantiated")
        return super().__call__(*args, **keywords)

    def __instancecheck__(cls: Any, obj: object) -> bool:
        if not cls._is_protocol:
            return super().__instancecheck__(obj)
        names = _members(cls)
        return _is_declared(type(obj), cls) or all([_has(obj, name, cls) for name in names])

    def __subclasscheck__(cls: Any, other: type) -> bool:
        if not cls._is_protocol:
            return super().__subclasscheck__(other)
        names = _members(cls)
        if not all([callable(getattr(cls, name, None)) for name in names]):
            raise TypeError("Protocols with non-method members don't support issubclass()")
        return _is_declared(other, cls) or all([provides(other, name) for name in names])


def _is_declared(cls: type, protocol: type) -> bool:
    return inherits(cls, protocol) or issubclass(cls, own_member(protocol, "_abc_impl"))


def _has(obj: object, name: str, protocol: type) -> bool:
    """It looks without running __getattr__, and takes None for the lack of a method."""
    cls = type(obj)
    if provides(cls, name):
        return True
    if lookup(cls, name) is not MISSING:
        found = None
    elif is_instance(obj) and not is_library(cls) and lookup(cls, "__getattr__") is not MISSING:
        found = own_field(obj, name)
    else:
        found = getattr(obj, name, MISSING)
    if is_opaque(found):
        return True
    if found is not None:
        return found is not MISSING
    declared = lookup(protocol, name)
    return not (callable(declared) or isinstance(declared, classmethod))


def _members(protocol: Any) -> list[str]:
    if not protocol._is_runtime_protocol:
        raise TypeError("Instance and class checks can only be used with @runtime_checkable protocols")
    return protocol_members(protocol)


def protocol_members(protocol: Any) -> list[str]:
    names: list[str] = []
    for base in protocol.__mro__:
        if own_member(base, "_is_protocol") is True and base is not Protocol:
            names += [name for name in [*class_members(base), *own_annotations(base)] if name not in _BOOKKEEPING]
    return names


# pinaka: stateless
class Protocol(Generic, metaclass=_ProtocolMeta):
    __slots__ = ()
    _is_protocol = True
    _is_runtime_protocol = False

    def __init_subclass__(cls, **options: object) -> None:
        super().__init_subclass__(**options)
        cls._is_protocol = Protocol in cls.__bases__


def _supporting(name: str, method: str) -> Any:
    def body(self: object, *args: object) -> None:
        pass

    cls = _ProtocolMeta(name, (Protocol,), {"__slots__": (), "__module__": "typing", method: abstractmethod(body)})
    cls._is_runtime_protocol = True  # type: ignore[attr-defined]
    mark_library(cls)
    return cls


def __getattr__(name: str) -> Any:
    """Makes SupportsInt and its kin on first use."""
    if name not in _supported:
        _supported[name] = _supporting(name, "__" + name.removeprefix("Supports").lower() + "__")
    return _supported[name]


_supported: dict[str, Any] = {}


_OF_NAMED_TUPLES = ("__new__", "__init__", "__slots__", "_fields", "_field_defaults", "_make", "_replace", "_asdict")


class _NamedTupleMeta(type):
    def __new__(meta, name: str, bases: tuple[type, ...], namespace: dict[str, Any]) -> Any:
        from collections import namedtuple

        if any([base is not NamedTuple and base is not Generic for base in bases]) or "__classcell__" in namespace:
            not_modelled("a NamedTuple with another base, or with super()")
        fields = list(namespace.get("__annotations__", ()))
        defaults = [namespace[field] for field in fields if field in namespace]
        for field in fields[len(fields) - len(defaults) :]:
            if field not in namespace:
                raise TypeError(f"Non-default namedtuple field {field} cannot follow default field")
        cls = namedtuple(name, fields, defaults=defaults)  # type: ignore[misc]
        for key in namespace:
            if key in _OF_NAMED_TUPLES:
                raise AttributeError("Cannot overwrite NamedTuple attribute " + key)
            if key not in fields and key != "__qualname__":
                setattr(cls, key, namespace[key])
        if Generic in bases:
            cls.__class_getitem__ = classmethod(make_alias)  # type: ignore[method-assign,assignment]
        return cls


def _is_required(hint: Any, total: bool) -> bool:
    """As on CPython, a qualifier within a string is not seen."""
    if type(hint) is str and python_version() >= 14 and "Required[" in hint:
        not_modelled("the keys of a TypedDict with deferred annotations")
    while not is_opaque(hint) and type(hint) is GenericAlias and type(alias_origin(hint)) is SpecialForm:
        form = alias_origin(hint)._name
        if form not in ("Annotated", "ReadOnly"):
            return form == "Required" or (total and form != "NotRequired")
        hint = hint.__args__[0]
    return total


class _TypedDictMeta(type):
    @property
    def __required_keys__(cls) -> frozenset[str]:
        optional = own_member(cls, "_optional")
        hints = own_annotations(cls)
        return frozenset([key for key in hints if _is_required(hints[key], key not in optional)])

    @property
    def __optional_keys__(cls) -> frozenset[str]:
        return frozenset(own_annotations(cls)) - cls.__required_keys__

    def __getitem__(cls, key: object) -> Any:
        return make_alias(cls, key)

    def __new__(meta, name: str, bases: tuple[type, ...], namespace: dict[str, Any], total: bool = True) -> Any:
        annotations: dict[str, Any] = {}
        optional: list[str] = []
        for base in bases:
            if type(base) is meta and base is not TypedDict:
                annotations.update(own_annotations(base))
                optional += own_member(base, "_optional")
        own = namespace.get("__annotations__", {})
        annotations.update(own)
        optional = [key for key in optional if key not in own] + ([] if total else list(own))
        members = {"__annotations__": annotations, "__total__": total, "_optional": tuple(optional)}
        return make_class(meta, name, (dict,), namespace | members)

    def __call__(cls, /, *args: Any, **keywords: Any) -> Any:
        return dict(*args, **keywords)

    def __instancecheck__(cls, other: object) -> bool:
        raise TypeError("TypedDict does not support instance and class checks")

    __subclasscheck__ = __instancecheck__


NamedTuple = make_class(_NamedTupleMeta, "NamedTuple", (), {})
TypedDict = make_class(_TypedDictMeta, "TypedDict", (), {})
mark_library(NamedTuple)
mark_library(TypedDict)


def from_call(form: str, name: str, fields: Any = (), /, **keywords: Any) -> Any:
    if not isinstance(fields, (list, tuple) if form == "NamedTuple" else (dict, tuple)):
        not_modelled(f"a {form} with such fields")
    if form == "NamedTuple":
        return _NamedTupleMeta(name, (), {"__annotations__": dict(fields, **keywords)})
    return _TypedDictMeta(name, (), {"__annotations__": dict(fields)}, **keywords)
