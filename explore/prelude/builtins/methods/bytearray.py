"""Each change is made to a list of the bytes, which then replaces the content."""

from typing import Any

from _pinaka.binary import (
    text_of_byte,
    text_of_ints,
    text_of_iterable,
    text_of_source,
    translated_bytes,
    translation_table,
)
from _pinaka.iteration import tells_length
from _pinaka.native.core import MISSING, plain
from _pinaka.native.text import bytes_like, latin1, new_bytearray, refill
from _pinaka.percent import percent_formatted

__hash__ = None


def new(source: Any = b"", encoding: Any = MISSING, errors: Any = MISSING) -> bytearray:
    return new_bytearray(text_of_source(source, encoding, errors))


def __init__(self: bytearray, /, source: Any = b"", encoding: Any = MISSING, errors: Any = MISSING) -> None:
    refill(self, text_of_source(source, encoding, errors))


def _change(array: bytearray, method: str, *args: object) -> Any:
    numbers = list(array)
    result = getattr(numbers, method)(*args)
    refill(array, text_of_ints(numbers))
    return result


def __setitem__(self: bytearray, key: Any, value: Any, /) -> None:
    if not isinstance(key, slice):
        _change(self, "__setitem__", key, ord(text_of_byte(value)))
    elif numbers := list(new_bytearray(text_of_iterable(value))):
        _change(self, "__setitem__", key, numbers)
    else:
        del self[key]


def __delitem__(self: bytearray, key: Any, /) -> None:
    _change(self, "__delitem__", key)


def insert(self: bytearray, index: int, item: int, /) -> None:
    _change(self, "insert", index, ord(text_of_byte(item)))


def pop(self: bytearray, index: int = -1, /) -> Any:
    return _change(self, "pop", index)


def remove(self: bytearray, item: int, /) -> None:
    _change(self, "remove", ord(text_of_byte(item)))


def append(self: bytearray, item: int, /) -> None:
    byte = text_of_byte(item)
    refill(self, latin1(self) + byte)


def extend(self: bytearray, iterable: Any, /) -> None:
    if tells_length(iterable):
        iterable = list(iterable)
    more = "" if isinstance(iterable, str) and not iterable else text_of_iterable(iterable)
    refill(self, latin1(self) + more)


def __iadd__(instance: bytearray, other: Any, /) -> bytearray:
    refill(plain(instance), latin1(instance) + latin1(other))
    return instance


def __imul__(instance: bytearray, times: int, /) -> bytearray:
    refill(plain(instance), latin1(instance).__mul__(times))
    return instance


def clear(self: bytearray, /) -> None:
    refill(self, "")


def reverse(self: bytearray, /) -> None:
    refill(self, latin1(self)[::-1])


def copy(self: bytearray, /) -> bytearray:
    return self[:]


def __mod__(self: bytearray, values: Any, /) -> bytearray:
    return bytes_like(self, percent_formatted(latin1(self), values, True))


def translate(self: bytearray, table: Any, /, delete: Any = b"") -> bytearray:
    return bytes_like(self, translated_bytes(latin1(self), table, delete))


def maketrans(frm: Any, to: Any, /) -> bytes:
    return bytes_like(b"", translation_table(latin1(frm), latin1(to)))
