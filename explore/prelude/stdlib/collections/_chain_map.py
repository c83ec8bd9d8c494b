"""collections.ChainMap."""

from collections.abc import Iterable, Iterator, Mapping, MutableMapping
from typing import Any


# pinaka: interruptible
class ChainMap(MutableMapping):  # type: ignore[type-arg]
    __module__ = "collections"

    def __init__(self, *maps: Any) -> None:
        self.maps = list(maps) if maps else [{}]

    @classmethod
    def fromkeys(cls, iterable: Iterable[Any], value: object = None, /) -> Any:
        return cls(dict.fromkeys(iterable, value))

    def __keys(self) -> dict[Any, None]:
        return {key: None for layer in self.maps[::-1] for key in layer}

    def __missing__(self, key: object) -> Any:
        raise KeyError(key)

    def __getitem__(self, key: object) -> Any:
        for layer in self.maps:
            try:
                return layer[key]
            except KeyError:
                continue
        return self.__missing__(key)

    def __setitem__(self, key: object, value: object) -> None:
        self.maps[0][key] = value

    def __delitem__(self, key: object) -> None:
        del self.maps[0][key]

    def __contains__(self, key: object) -> bool:
        return any(key in layer for layer in self.maps)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.__keys())

    def __len__(self) -> int:
        return len(self.__keys())

    def __bool__(self) -> bool:
        return any(self.maps)

    def get(self, key: object, default: object = None) -> Any:
        return self[key] if key in self else default

    def pop(self, key: object, *default: object) -> Any:
        return self.maps[0].pop(key, *default)

    def popitem(self) -> Any:
        return self.maps[0].popitem()

    def clear(self) -> None:
        self.maps[0].clear()

    def copy(self) -> Any:
        return type(self)(self.maps[0].copy(), *self.maps[1:])

    __copy__ = copy

    def new_child(self, m: Any = None, **keywords: object) -> Any:
        child = {} if m is None else m
        if keywords:
            child.update(keywords)
        return type(self)(child, *self.maps)

    @property
    def parents(self) -> Any:
        return type(self)(*self.maps[1:])

    def __ior__(self, other: object) -> Any:
        self.maps[0].update(other)
        return self

    def __or__(self, other: object) -> Any:
        return self.copy().__ior__(other) if isinstance(other, Mapping) else NotImplemented

    def __ror__(self, other: object) -> Any:
        return type(self)({**other, **self}) if isinstance(other, Mapping) else NotImplemented

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join([repr(layer) for layer in self.maps])})"
