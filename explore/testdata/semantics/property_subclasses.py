from abc import ABC, abstractmethod
from typing import Generic, TypeVar

T = TypeVar("T")


class _Plain(property):
    pass


class _Cached(property, Generic[T]):
    def __init__(self, fget, name=None, doc=None):
        super().__init__(fget, doc=doc)
        self.__name__ = name or fget.__name__
        self.__module__ = fget.__module__

    def __set__(self, obj, value):
        obj.__dict__[self.__name__] = value

    def __get__(self, obj, owner=None):
        if obj is None:
            return self
        if self.__name__ not in obj.__dict__:
            obj.__dict__[self.__name__] = self.fget(obj)
        return obj.__dict__[self.__name__]

    def __delete__(self, obj):
        del obj.__dict__[self.__name__]


class _Doubled(property):
    def __get__(self, obj, owner=None):
        return 2 * super().__get__(obj, owner)


class _OfClass(property):
    def __get__(self, obj, owner):
        return self.fget(owner)


class _Box:
    limit = 3

    def __init__(self, n):
        self.n, self.reads = n, 0

    @_Plain
    def size(self):
        """The size."""
        return self.n

    @size.setter
    def size(self, n):
        self.n = 12 // n

    @size.deleter
    def size(self):
        self.n = None

    @_Cached
    def share(self):
        self.reads += 1
        return 12 // self.n

    @_Doubled
    def twice(self):
        return self.n

    @_OfClass
    def most(cls):
        return cls.limit


def inherited_accessors(a: int, b: int):
    box = _Box(a)
    before = box.size
    box.size = b
    after = box.size
    del box.size
    return before, after, box.size, type(_Box.size).__name__, _Box.size.__doc__, isinstance(_Box.size, property)


def cached(a: int):
    box = _Box(a)
    seen = [box.share, box.share, box.reads]
    box.share = 5
    seen.append(box.share)
    del box.share
    return seen, box.share, box.reads, _Box.share.__name__


def overridden_get(a: int):
    return _Box(a).twice, _Box.most, _Box(a).most


def missing_accessors(a: int):
    box = _Box(a)
    if a > 1:
        box.twice = 1
    elif a < 0:
        del box.twice
    box.__dict__["twice"] = 7
    return box.twice


def never_initialized(a: int):
    class Lazy(property):
        def __init__(self, function):
            pass

    class Holder:
        x = Lazy(len)

    return Holder.x.fget is None if a > 0 else Holder().x


def with_slots(a: int):
    class Slim(property):
        __slots__ = ()

    def documented(self):
        """Text."""

    return Slim(documented if a > 0 else lambda self: 1).fset


def abstract(a: int):
    class Base(ABC):
        @_Plain
        @abstractmethod
        def x(self): ...

    class Derived(Base):
        x = 1

    return (Base if a > 0 else Derived)().x
