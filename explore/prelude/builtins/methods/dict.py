from typing import Any

from _pinaka.hashing import locate
from _pinaka.iteration import listed
from _pinaka.native.core import MISSING, call_special, make_alias, plain
from _pinaka.operators import alike
from _pinaka.tables import acts_as_mapping, dict_update

__hash__ = None


def __class_getitem__(cls: type, key: object, /) -> Any:
    return make_alias(cls, key)


def new(source: Any = MISSING, /, **keywords: object) -> dict[Any, Any]:
    made: dict[Any, Any] = {}
    update(made, source, **keywords)
    return made


def __init__(self: dict[Any, Any], source: Any = MISSING, /, **keywords: object) -> None:
    update(self, source, **keywords)


def fromkeys(cls: type[dict[Any, Any]], iterable: Any, value: object = None, /) -> dict[Any, Any]:
    made = cls()
    for key in iterable:
        made[key] = value
    return made


def update(self: dict[Any, Any], source: Any = MISSING, /, **keywords: object) -> None:
    if source is MISSING:
        pass
    elif isinstance(source, dict) or acts_as_mapping(source, "keys"):
        dict_update(self, source)
    else:
        for pair in source:
            key, value = pair if type(pair) is tuple else listed(pair)
            self[key] = value
    if keywords:
        dict_update(self, keywords)


def __contains__(self: dict[Any, Any], key: object, /) -> bool:
    return locate(self, key) in self


def __getitem__(instance: dict[Any, Any], key: object, /) -> Any:
    return dict.__getitem__(instance, locate(instance, key))


def __setitem__(self: dict[Any, Any], key: object, value: object, /) -> None:
    self[locate(self, key)] = value


def __delitem__(self: dict[Any, Any], key: object, /) -> None:
    del self[locate(self, key)]


def get(self: dict[Any, Any], key: object, default: object = None, /) -> Any:
    return self.get(locate(self, key), default)


def setdefault(self: dict[Any, Any], key: object, default: object = None, /) -> Any:
    return self.setdefault(locate(self, key), default)


def pop(self: dict[Any, Any], key: object, /, *default: object) -> Any:
    if len(default) > 1:
        raise TypeError("pop expected at most 2 arguments")
    return self.pop(locate(self, key), *default)


def __eq__(self: dict[Any, Any], other: object, /) -> bool:
    theirs = plain(other)
    if len(self) != len(theirs):
        return False
    for key, value in self.items():
        found = theirs.get(key, MISSING)
        if found is MISSING or not alike(value, found):
            return False
    return True


def __ne__(self: dict[Any, Any], other: object, /) -> Any:
    equal = call_special(self, "__eq__", other)
    return NotImplemented if equal is NotImplemented else not equal


def __lt__(self: dict[Any, Any], other: object, /) -> Any:
    return NotImplemented


def __le__(self: dict[Any, Any], other: object, /) -> Any:
    return NotImplemented


def __gt__(self: dict[Any, Any], other: object, /) -> Any:
    return NotImplemented


def __ge__(self: dict[Any, Any], other: object, /) -> Any:
    return NotImplemented


def __or__(self: dict[Any, Any], other: object, /) -> Any:
    return {**self, **other} if isinstance(other, dict) else NotImplemented


def __ror__(self: dict[Any, Any], other: object, /) -> Any:
    return {**other, **self} if isinstance(other, dict) else NotImplemented


def __ior__(instance: dict[Any, Any], source: Any, /) -> dict[Any, Any]:
    update(plain(instance), source)
    return instance
