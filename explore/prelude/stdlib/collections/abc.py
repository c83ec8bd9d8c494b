"""The abstract containers."""

# pinaka-file: interruptible

from abc import ABCMeta, abstractmethod
from typing import Any

from _pinaka.native.classes import provides
from _pinaka.native.core import MISSING, inherits, is_library, make_alias, mark_library, not_modelled
from _pinaka.operators import alike
from _pinaka.tables import acts_as_mapping

__all__ = [
    "AsyncGenerator", "AsyncIterable", "AsyncIterator", "Awaitable", "Callable", "Collection", "Container",
    "Coroutine", "Generator", "Hashable", "ItemsView", "Iterable", "Iterator", "KeysView", "Mapping", "MappingView",
    "MutableMapping", "MutableSequence", "MutableSet", "Reversible", "Sequence", "Set", "Sized", "ValuesView",
]  # fmt: skip

# The methods that make any class a subclass.
_METHODS = {
    "Callable": ("__call__",),
    "Hashable": ("__hash__",),
    "Sized": ("__len__",),
    "Container": ("__contains__",),
    "Iterable": ("__iter__",),
    "Iterator": ("__iter__", "__next__"),
    "Generator": ("__iter__", "__next__", "send", "throw", "close"),
    "Reversible": ("__iter__", "__reversed__"),
    "Collection": ("__len__", "__iter__", "__contains__"),
    "Awaitable": ("__await__",),
    "Coroutine": ("__await__", "send", "throw", "close"),
    "AsyncIterable": ("__aiter__",),
    "AsyncIterator": ("__aiter__", "__anext__"),
    "AsyncGenerator": ("__aiter__", "__anext__", "asend", "athrow", "aclose"),
}
# The library's classes that count as subclasses, by name, so that none has to be imported.
_SEQUENCES = ("list", "deque", "bytearray", "array", "tuple", "str", "bytes", "range", "memoryview")
_MEMBERS = {
    "Reversible": _SEQUENCES,
    "Sequence": _SEQUENCES,
    "MutableSequence": _SEQUENCES[:4],
    "Set": ("set", "frozenset", "dict_keys", "dict_items"),
    "MutableSet": ("set",),
    "Mapping": ("dict", "mappingproxy", "ClassNamespace", "_Environ"),
    "MutableMapping": ("dict", "_Environ"),
    "KeysView": ("dict_keys",),
    "ValuesView": ("dict_values",),
    "ItemsView": ("dict_items",),
    "MappingView": ("dict_keys", "dict_values", "dict_items"),
}


def _recognises(cls: type, other: type) -> Any:
    if is_library(cls):
        methods, members = _METHODS.get(cls.__name__), _MEMBERS.get(cls.__name__, ())
        if methods and all([provides(other, name) for name in methods]):
            return True
        named = other is not type(iter(()))  # that class stands for several, and has no name
        if named and any([is_library(base) and base.__name__ in members for base in other.__mro__]):
            return True
    return NotImplemented


def _abstract(name: str, *bases: type) -> Any:
    """A class with an abstract method for each that it requires."""

    def body(self: object, *args: object) -> Any:
        not_modelled("an abstract method of " + name)

    namespace: dict[str, Any] = {method: abstractmethod(body) for method in _METHODS[name]}
    namespace["__slots__"] = ()
    if not bases:
        namespace["__subclasshook__"] = classmethod(_recognises)
        namespace["__class_getitem__"] = classmethod(make_alias)
    cls = ABCMeta(name, bases, namespace)
    mark_library(cls)
    return cls


Callable = _abstract("Callable")
Hashable = _abstract("Hashable")
Sized = _abstract("Sized")
Container = _abstract("Container")
Iterable = _abstract("Iterable")
Reversible = _abstract("Reversible", Iterable)
Collection = _abstract("Collection", Sized, Iterable, Container)
Awaitable = _abstract("Awaitable")
AsyncIterable = _abstract("AsyncIterable")


class Coroutine(Awaitable):  # type: ignore[misc,valid-type]
    __slots__ = ()

    def __init_subclass__(cls) -> None:
        not_modelled("a subclass of Coroutine")


class AsyncIterator(AsyncIterable):  # type: ignore[misc,valid-type]
    __slots__ = ()

    @abstractmethod
    async def __anext__(self) -> Any:
        raise StopAsyncIteration

    def __aiter__(self) -> Any:
        return self


class AsyncGenerator(AsyncIterator):
    __slots__ = ()

    def __init_subclass__(cls) -> None:
        not_modelled("a subclass of AsyncGenerator")


class Iterator(Iterable):  # type: ignore[misc,valid-type]
    __slots__ = ()

    @abstractmethod
    def __next__(self) -> Any:
        raise StopIteration

    def __iter__(self) -> Any:
        return self


# pinaka: admits-generators
class Generator(Iterator):
    __slots__ = ()

    def __init_subclass__(cls) -> None:
        not_modelled("a subclass of Generator")


class Sequence(Reversible, Collection):  # type: ignore[misc,valid-type]
    __slots__ = ()

    @abstractmethod
    def __getitem__(self, index: int) -> Any:
        raise IndexError

    def __iter__(self) -> Any:
        at = 0
        while True:
            try:
                item = self[at]
            except IndexError:
                return
            yield item
            at += 1

    def __contains__(self, value: object) -> bool:
        return value in iter(self)

    def __reversed__(self) -> Any:
        for at in range(len(self) - 1, -1, -1):
            yield self[at]

    def index(self, value: object, start: int = 0, stop: int | None = None) -> int:
        if start != 0 or stop is not None:
            not_modelled("Sequence.index within bounds")
        for at, item in enumerate(Sequence.__iter__(self)):
            if alike(item, value):
                return at
        raise ValueError

    def count(self, value: object) -> int:
        return list(iter(self)).count(value)


class MutableSequence(Sequence):
    __slots__ = ()

    @abstractmethod
    def __setitem__(self, index: int, value: object) -> None:
        raise IndexError

    @abstractmethod
    def __delitem__(self, index: int) -> None:
        raise IndexError

    @abstractmethod
    def insert(self, index: int, value: object) -> None:
        raise IndexError

    def append(self, value: object) -> None:
        self.insert(len(self), value)

    def extend(self, values: Any) -> None:
        for value in list(values) if values is self else values:
            self.append(value)

    def pop(self, index: int = -1) -> Any:
        value = self[index]
        del self[index]
        return value

    def remove(self, value: object) -> None:
        del self[self.index(value)]

    def clear(self) -> None:
        while True:
            try:
                self.pop()
            except IndexError:
                return

    def reverse(self) -> None:
        size = len(self)
        for low in range(size // 2):
            high = size - 1 - low
            self[low], self[high] = self[high], self[low]

    def __iadd__(self, values: Any) -> Any:
        self.extend(values)
        return self


def _as_set(like: Any, other: Any) -> Any:
    """The other operand of a set's operator as a set, or None if it cannot be one."""
    if isinstance(other, Set):
        return other
    return like._from_iterable(other) if isinstance(other, Iterable) else None


class Set(Collection):  # type: ignore[misc,valid-type]
    __slots__ = ()

    def __le__(self, other: Any) -> Any:
        if not isinstance(other, Set):
            return NotImplemented
        return len(self) <= len(other) and all(item in other for item in self)

    def __ge__(self, other: Any) -> Any:
        return Set.__le__(other, self) if isinstance(other, Set) else NotImplemented

    def __lt__(self, other: Any) -> Any:
        return len(self) < len(other) and self.__le__(other) if isinstance(other, Set) else NotImplemented

    def __gt__(self, other: Any) -> Any:
        return len(self) > len(other) and self.__ge__(other) if isinstance(other, Set) else NotImplemented

    def __eq__(self, other: Any) -> Any:
        return len(self) == len(other) and self.__le__(other) if isinstance(other, Set) else NotImplemented

    def isdisjoint(self, other: Any) -> bool:
        return not any(item in self for item in other)

    def __and__(self, other: Any) -> Any:
        if not isinstance(other, Iterable):
            return NotImplemented
        return self._from_iterable(item for item in other if item in self)

    def __or__(self, other: Any) -> Any:
        if not isinstance(other, Iterable):
            return NotImplemented
        return self._from_iterable(item for side in (self, other) for item in side)

    def __sub__(self, other: Any) -> Any:
        other = _as_set(self, other)
        return NotImplemented if other is None else self._from_iterable(item for item in self if item not in other)

    def __rsub__(self, other: Any) -> Any:
        other = _as_set(self, other)
        return NotImplemented if other is None else self._from_iterable(item for item in other if item not in self)

    def __xor__(self, other: Any) -> Any:
        other = _as_set(self, other)
        return NotImplemented if other is None else (self - other) | (other - self)

    __rand__, __ror__, __rxor__ = __and__, __or__, __xor__

    @classmethod
    def _from_iterable(cls: Any, items: Any) -> Any:
        return set(items) if is_library(cls) or inherits(cls, MappingView) else cls(items)


class MutableSet(Set):
    __slots__ = ()

    @abstractmethod
    def add(self, value: object) -> None:
        raise NotImplementedError

    @abstractmethod
    def discard(self, value: object) -> None:
        raise NotImplementedError

    def remove(self, value: object) -> None:
        if value not in self:
            raise KeyError(value)
        self.discard(value)

    def pop(self) -> Any:
        for value in self:
            self.discard(value)
            return value
        raise KeyError

    def clear(self) -> None:
        while True:
            try:
                self.pop()
            except KeyError:
                return

    def __ior__(self, other: Any) -> Any:
        for value in other:
            self.add(value)
        return self

    def __iand__(self, other: Any) -> Any:
        for value in self - other:
            self.discard(value)
        return self

    def __isub__(self, other: Any) -> Any:
        if other is self:
            self.clear()
            return self
        for value in other:
            self.discard(value)
        return self

    def __ixor__(self, other: Any) -> Any:
        if other is self:
            self.clear()
            return self
        for value in other if isinstance(other, Set) else self._from_iterable(other):
            (self.discard if value in self else self.add)(value)
        return self


class MappingView(Sized):  # type: ignore[misc,valid-type]
    def __init__(self, mapping: Any) -> None:
        self._mapping = mapping

    def __len__(self) -> int:
        return len(self._mapping)

    def __class_getitem__(cls, key: object) -> Any:
        return make_alias(cls, key)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._mapping!r})"


class KeysView(MappingView, Set):
    def __iter__(self) -> Any:
        yield from self._mapping

    def __contains__(self, key: object) -> bool:
        return key in self._mapping


class ValuesView(MappingView, Collection):  # type: ignore[misc,valid-type]
    def __iter__(self) -> Any:
        return (self._mapping[key] for key in self._mapping)

    def __contains__(self, value: object) -> bool:
        return value in iter(self)


class ItemsView(MappingView, Set):
    def __iter__(self) -> Any:
        return ((key, self._mapping[key]) for key in self._mapping)

    def __contains__(self, item: Any) -> bool:
        key, value = item
        found = Mapping.get(self._mapping, key, MISSING)
        return found is not MISSING and alike(found, value)


class Mapping(Collection):  # type: ignore[misc,valid-type]
    __slots__ = ()
    __reversed__ = None

    @abstractmethod
    def __getitem__(self, key: object) -> Any:
        raise KeyError

    def get(self, key: object, default: object = None) -> Any:
        try:
            return self[key]
        except KeyError:
            return default

    def __contains__(self, key: object) -> bool:
        return Mapping.get(self, key, MISSING) is not MISSING

    def keys(self) -> Any:
        return KeysView(self)

    def values(self) -> Any:
        return ValuesView(self)

    def items(self) -> Any:
        return ItemsView(self)

    def __eq__(self, other: Any) -> Any:
        return dict(self.items()) == dict(other.items()) if isinstance(other, Mapping) else NotImplemented


class MutableMapping(Mapping):
    __slots__ = ()

    @abstractmethod
    def __setitem__(self, key: object, value: object) -> None:
        raise KeyError

    @abstractmethod
    def __delitem__(self, key: object) -> None:
        raise KeyError

    def pop(self, key: object, default: object = MISSING) -> Any:
        value = self[key] if default is MISSING else Mapping.get(self, key, MISSING)
        if value is MISSING:
            return default
        del self[key]
        return value

    def popitem(self) -> Any:
        for key in self:
            value = self[key]
            del self[key]
            return key, value
        raise KeyError

    def clear(self) -> None:
        while True:
            try:
                self.popitem()
            except KeyError:
                return

    def setdefault(self, key: object, default: object = None) -> Any:
        value = Mapping.get(self, key, MISSING)
        if value is MISSING:
            self[key] = value = default
        return value

    def update(self, other: Any = (), /, **more: object) -> None:
        pairs = ((key, other[key]) for key in other.keys()) if acts_as_mapping(other, "keys") else other
        for key, value in pairs:
            self[key] = value
        for key in more:
            self[key] = more[key]


def _check_methods(cls: type, *names: str) -> Any:
    """The abstract classes of contextlib and os ask this."""
    return True if all([provides(cls, name) for name in names]) else NotImplemented
