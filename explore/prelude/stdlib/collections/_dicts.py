"""collections.defaultdict and collections.OrderedDict."""

from __future__ import annotations

from _pinaka.native.containers import linked_dict
from _pinaka.native.core import EXHAUSTED, MISSING, advance, lookup, plain, wrap
from _pinaka.tables import acts_as_mapping
from _pinaka.text import guarded_repr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


# pinaka: in-c settable=default_factory
class defaultdict(dict):  # type: ignore[type-arg]
    __module__ = "collections"
    default_factory: Any = None

    def __init__(self, factory: Any = None, source: Any = MISSING, /, **keywords: object) -> None:
        if factory is not None and not callable(factory):
            raise TypeError("first argument must be callable or None")
        self.default_factory = factory
        if source is not MISSING or keywords:
            dict.update(self, source, **keywords)

    def __missing__(self, key: object) -> Any:
        if self.default_factory is None:
            raise KeyError(key)
        value = self[key] = self.default_factory()
        return value

    def copy(self) -> Any:
        return type(self)(self.default_factory, self)

    __copy__ = copy

    def __or__(self, other: object) -> Any:
        if not isinstance(other, dict):
            return NotImplemented
        return type(self)(self.default_factory, {**self, **other})

    def __ror__(self, other: object) -> Any:
        if not isinstance(other, dict):
            return NotImplemented
        return type(self)(self.default_factory, {**other, **self})

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.default_factory!r}, {plain(self)!r})"


# pinaka: in-c has-dict
class OrderedDict(dict):  # type: ignore[type-arg]
    __module__ = "collections"

    def __new__(cls, /, *args: object, **keywords: object) -> Any:
        return wrap(cls, linked_dict())

    def __init__(self, source: Any = (), /, **keywords: object) -> None:
        OrderedDict.update(self, source, **keywords)

    def __init_subclass__(cls, **options: object) -> None:
        """dict() calls a subclass's __getitem__ only if __iter__ is not dict's, and on CPython this one is not."""
        super().__init_subclass__(**options)
        if lookup(cls, "__iter__") is lookup(dict, "__iter__"):
            cls.__iter__ = lambda self: iter(plain(self))  # type: ignore[method-assign]

    @classmethod
    def fromkeys(cls, iterable: Any, value: object = None) -> Any:
        return super().fromkeys(iterable, value)

    def update(self, source: Any = (), /, **keywords: object) -> None:
        if not acts_as_mapping(source, "keys") and acts_as_mapping(source, "items"):
            source = source.items()
        if type(self) is OrderedDict:
            dict.update(self, source, **keywords)
            return
        pairs = [(key, source[key]) for key in source.keys()] if acts_as_mapping(source, "keys") else source
        for key, value in [*pairs, *keywords.items()]:  # a subclass sees each store
            self[key] = value

    def setdefault(self, key: object, default: object = None) -> Any:
        if key in self:
            return self[key]
        self[key] = default
        return default

    def pop(self, key: object, default: object = MISSING) -> Any:
        return dict.pop(self, key) if default is MISSING else dict.pop(self, key, default)

    def popitem(self, last: bool = True) -> Any:
        if last or not plain(self):
            return dict.popitem(self)
        key = advance(iter(plain(self)))
        return key, dict.pop(self, key)

    def move_to_end(self, key: object, last: bool = True) -> None:
        table = plain(self)
        end = advance(reversed(table) if last else iter(table))
        if end is not EXHAUSTED and key in {end}:
            return
        if type(key) is not str and key in table:  # the key that is stored may be 1 where this is True
            keys = list(table)
            key = keys[keys.index(key)]
        value = table.pop(key)
        if last:
            table[key] = value
        else:
            moved = {key: value, **table}
            table.clear()
            table.update(moved)

    def copy(self) -> Any:
        made = type(self)()
        OrderedDict.update(made, self)
        return made

    def __eq__(self, other: object) -> Any:
        equal = dict.__eq__(self, other)
        if equal is NotImplemented or not isinstance(other, OrderedDict):
            return equal
        return equal and list(plain(self)) == list(plain(other))

    def __ne__(self, other: object) -> Any:
        equal = OrderedDict.__eq__(self, other)
        return equal if equal is NotImplemented else not equal

    def __or__(self, other: object) -> Any:
        return type(self)({**self, **other}) if isinstance(other, dict) else NotImplemented

    def __ror__(self, other: object) -> Any:
        return type(self)({**other, **self}) if isinstance(other, dict) else NotImplemented

    def __ior__(self, other: object) -> Any:
        OrderedDict.update(self, other)
        return self

    def __repr__(self) -> str:
        name = type(self).__name__
        return guarded_repr(self, lambda _: f"{name}({plain(self).copy()!r})", "...") if self else f"{name}()"
