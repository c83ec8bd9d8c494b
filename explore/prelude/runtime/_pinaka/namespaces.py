"""The `__dict__` of an instance, a function, a module and a class, which is also what `dir` lists."""

from collections.abc import Iterator
from typing import Any

from _pinaka.imports import import_module
from _pinaka.native.classes import opaque, own_member, set_own_field, unusable_dict
from _pinaka.native.core import MISSING, class_members, is_library, not_modelled, own_field, own_fields, wrap
from _pinaka.native.reflection import (
    attributes_of,
    defers_annotations,
    global_names,
    global_of,
    python_version,
    set_global,
    written_names,
)


def namespace_of(owner: object) -> Any:
    if not isinstance(owner, BaseException):
        return _view(InstanceNamespace, owner)
    with_fields = OSError, SyntaxError, StopIteration, SystemExit, ImportError, AttributeError, NameError, UnicodeError
    if isinstance(owner, (with_fields, BaseExceptionGroup)):
        not_modelled(f"the __dict__ of a {type(owner).__name__}")
    return _view(ExceptionNamespace, owner)


def globals_of(module: object) -> Any:
    return _view(GlobalNamespace, module)


def function_namespace(function: object) -> Any:
    return _view(FunctionNamespace, function)


def _view(kind: type, owner: object) -> Any:
    namespace = wrap(kind, unusable_dict())
    namespace._owner = owner
    return namespace


def own_annotations(cls: type) -> Any:
    annotations = own_member(cls, "__annotations__")
    return {} if annotations is MISSING else annotations


# pinaka: inexact-class inexact-identity
class InstanceNamespace(dict):  # type: ignore[type-arg]
    """A dict whose methods reach its owner. What bypasses them reaches the dict that it wraps, and cuts the path."""

    def _read(self: Any, name: str) -> Any:
        return own_field(self._owner, name)

    def _write(self: Any, name: str, *value: object) -> None:
        set_own_field(self._owner, name, *value)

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
        value = self._read(name)
        return default if value is MISSING else value

    def __setitem__(self: Any, name: str, value: object) -> None:
        if type(name) is not str:
            not_modelled("a key of __dict__ that is no string")
        self._write(name, value)

    def __delitem__(self: Any, name: str) -> None:
        self[name]
        self._write(name)

    def pop(self, name: str, default: object = MISSING, /) -> Any:
        if default is not MISSING and name not in self:
            return default
        value = self[name]
        del self[name]
        return value

    def setdefault(self, name: str, default: object = None, /) -> Any:
        if name not in self:
            self[name] = default
        return self[name]

    def update(self, other: Any = (), /, **more: object) -> None:
        given = dict(other.copy() if isinstance(other, InstanceNamespace) else other, **more)
        for name in given:
            self[name] = given[name]

    def __contains__(self, name: Any) -> bool:
        return self.get(name, MISSING) is not MISSING

    def __len__(self) -> int:
        return len(self.copy())

    def __iter__(self) -> Iterator[str]:
        return _while_unchanged(self, list(self.copy()))

    def keys(self) -> Any:
        return import_module("collections._views", 0).Keys(self)

    def values(self) -> Any:
        return import_module("collections._views", 0).Values(self)

    def items(self) -> Any:
        return import_module("collections._views", 0).Items(self)

    def __eq__(self, other: Any) -> Any:
        return self.copy() == (other.copy() if isinstance(other, InstanceNamespace) else other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __repr__(self) -> str:
        return repr(self.copy())


def _while_unchanged(namespace: Any, names: list[str]) -> Iterator[str]:
    for at in range(len(names) + 1):
        now = list(namespace.copy())
        if len(now) != len(names):
            raise RuntimeError("dictionary changed size during iteration")
        if now != names:
            not_modelled("replacing keys during an iteration")
        if at < len(names):
            yield names[at]


# pinaka: inexact-class inexact-identity
class ExceptionNamespace(InstanceNamespace):
    """Leaves out the fields that CPython keeps apart, and our own marks."""

    _apart = (
        "args", "__cause__", "__context__", "__suppress_context__", "__traceback__", "__broken__", "_is_from_input",
    )  # fmt: skip

    def _read(self: Any, name: str) -> Any:
        return MISSING if name in self._apart else own_field(self._owner, name)

    def _write(self: Any, name: str, *value: object) -> None:
        if name in self._apart:
            not_modelled("this entry of an exception's __dict__")
        set_own_field(self._owner, name, *value)

    def copy(self: Any) -> dict[str, Any]:
        return {name: value for name, value in own_fields(self._owner).items() if name not in self._apart}


# pinaka: inexact-class inexact-identity
class GlobalNamespace(InstanceNamespace):
    def _read(self: Any, name: str) -> Any:
        return global_of(self._owner, name)

    def __getitem__(self: Any, name: str) -> Any:
        found = global_of(self._owner, name, True) if type(name) is str else MISSING
        return InstanceNamespace.__getitem__(self, name) if found is MISSING else found

    def _write(self: Any, name: str, *value: object) -> None:
        if name == "__builtins__":
            not_modelled("changing a module's builtins")
        set_global(self._owner, name, *value)

    def copy(self: Any) -> dict[str, Any]:
        names = global_names(self._owner)
        if "__annotations__" in names and python_version() >= 14:
            not_modelled("the listing of globals with deferred annotations")
        if self._read("__name__") == "__main__":
            given = "__name__ __doc__ __package__ __loader__ __spec__ __annotations__ __builtins__ __file__ __cached__"
            given = given.replace(" __annotations__", "") if python_version() >= 14 else given
        else:
            given = "__name__ __doc__ __package__ __loader__ __spec__ __path__ __file__ __cached__ __builtins__"
            given = given if "__path__" in names else given.replace(" __path__", "")
        listing = {name: opaque("the global " + name) for name in given.split()}
        return listing | {name: getattr(self._owner, name) for name in names}


# pinaka: inexact-class inexact-identity
class FunctionNamespace(InstanceNamespace):
    def _read(self, name: str) -> Any:
        return self.copy().get(name, MISSING)

    def _write(self: Any, name: str, *value: object) -> None:
        if _is_kept_apart(name):
            not_modelled("this entry of a function's __dict__")
        setattr(self._owner, name, *value) if value else delattr(self._owner, name)

    def copy(self: Any) -> dict[str, Any]:
        return {name: value for name, value in attributes_of(self._owner) if not _is_kept_apart(name)}


def _is_kept_apart(name: str) -> bool:
    """Tells the attributes that a function of CPython's has outside its __dict__."""
    return name in ("__module__", "__name__", "__qualname__", "__doc__", "__annotations__", "__type_params__")


# pinaka: inexact-class
class ClassNamespace:
    def __init__(self, cls: type) -> None:
        self._class = cls

    def get(self, name: str, default: object = None, /) -> Any:
        added = ("__dict__", "__weakref__", "__firstlineno__", "__static_attributes__", "__orig_bases__")
        if name in added or own_member(self._class, "__slots__") is not MISSING:
            return self.copy().get(name, default)
        if name in ("__annotations__", "__annotate__", "__annotate_func__") and defers_annotations(self._class):
            not_modelled("reading deferred annotations")
        value = own_member(self._class, name)
        return default if value is MISSING else value

    def copy(self) -> dict[str, Any]:
        """With the entries that CPython adds to a class, which are known only where no library has a say."""
        cls, members = self._class, class_members(self._class)
        foreign = type(cls) is not type or any([is_library(base) for base in cls.__mro__[:-1]])
        if foreign or "__slots__" in members or "__dataclass_fields__" in members or python_version() >= 14:
            not_modelled("the listing of this class's __dict__")
        listing = {name: members[name] for name in written_names(cls) if name in members}
        if python_version() >= 13:
            first = {"__module__": None, "__firstlineno__": opaque("a class's __firstlineno__")}
            listing = first | listing | {"__static_attributes__": opaque("a class's __static_attributes__")}
        if not any([own_member(base, "__slots__") is MISSING for base in cls.__mro__[1:-1]]):
            if len(cls.__mro__) > 2:
                not_modelled("the listing of the __dict__ of a class whose bases have __slots__")
            listing["__dict__"], listing["__weakref__"] = getset_descriptor(), getset_descriptor()
        return listing | {"__doc__": None} | members

    def __contains__(self, name: str) -> bool:
        return self.get(name, MISSING) is not MISSING

    def __getitem__(self, name: str) -> Any:
        if name not in self:
            raise KeyError(name)
        return self.get(name)

    def __iter__(self) -> Any:
        return _while_unchanged(self, list(self.copy()))

    def __len__(self) -> int:
        return len(self.copy())

    def keys(self) -> Any:
        return import_module("collections._views", 0).Keys(self)

    def values(self) -> Any:
        return import_module("collections._views", 0).Values(self)

    def items(self) -> Any:
        return import_module("collections._views", 0).Items(self)


# pinaka: in-c final inexact-class
class getset_descriptor:
    """Stands for the entries `__dict__` and `__weakref__` of a class."""


def class_names(cls: type) -> list[str]:
    """What `dir` finds in a class and its bases."""
    names = """__class__ __delattr__ __dir__ __doc__ __eq__ __format__ __ge__ __getattribute__ __getstate__ __gt__
        __hash__ __init__ __init_subclass__ __le__ __lt__ __ne__ __new__ __reduce__ __reduce_ex__ __repr__
        __setattr__ __sizeof__ __str__ __subclasshook__""".split()
    return list(dict.fromkeys(names + [name for base in cls.__mro__[:-1] for name in ClassNamespace(base).copy()]))


def unchanging_dict(entries: dict[Any, Any]) -> Any:
    """Stands for a dict of CPython's, a change to which would have an effect that we do not follow."""
    return _view(UnchangingDict, entries)


# pinaka: inexact-class inexact-identity
class UnchangingDict(InstanceNamespace):
    def _read(self: Any, name: str) -> Any:
        return self._owner.get(name, MISSING)

    def _write(self, name: str, *value: object) -> None:
        not_modelled("changing this dict of the library's")

    def copy(self: Any) -> Any:
        return self._owner.copy()
