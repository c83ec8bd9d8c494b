"""An array is a list of numbers that its type code admits."""

# pinaka-file: in-c own-module

from __future__ import annotations

import _struct

from _pinaka.binary import is_buffer
from _pinaka.native.core import MISSING, not_modelled
from _pinaka.native.numbers import renewed_float
from _pinaka.native.text import bytes_like, concretized, latin1
from _pinaka.numeric import as_real
from _pinaka.operators import as_index

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

_CODES = "bBhHiIlLqQfd"


# pinaka: sequence
class array:
    __hash__ = None  # type: ignore[assignment]

    def __init__(self, typecode: str, initializer: Any = MISSING, /) -> None:
        if type(self) is not array:
            not_modelled("a subclass of array")
        if not isinstance(typecode, str) or len(typecode) != 1:
            raise TypeError("array() argument 1 must be a unicode character")
        self.typecode = concretized(str.__str__(typecode), "a symbolic type code")
        if self.typecode in "uw":
            not_modelled("an array of characters")
        if isinstance(initializer, str):
            raise TypeError(f"cannot use a str to initialize an array with typecode '{typecode}'")
        if self.typecode not in _CODES:
            iter(() if initializer is MISSING else initializer)
            raise ValueError("bad typecode")
        self.itemsize = _struct.calcsize(self.typecode)
        self._items: list[Any] = []
        if isinstance(initializer, (bytes, bytearray)):
            self.frombytes(initializer)
        elif initializer is not MISSING:
            self._items = [self._admitted(item) for item in initializer]

    def _admitted(self, item: Any) -> Any:
        if self.typecode in "fd":
            x = as_real(item)
            return x if self.typecode == "d" else _struct.unpack("f", _struct.pack("f", x))[0]
        number, span = as_index(item), 256**self.itemsize
        least = -span // 2 if self.typecode.islower() else 0
        if not least <= number < least + span:
            raise OverflowError(f"the value is out of range for the type code '{self.typecode}'")
        return number

    def _with(self, items: list[Any]) -> array:
        made = array(self.typecode)
        made._items = items
        return made

    def _items_of(self, other: Any) -> list[Any]:
        if not isinstance(other, array) or other.typecode != self.typecode:
            raise TypeError("an array of the same kind is required")
        return other._items

    def _content(self) -> str:
        return "".join([latin1(_struct.pack(self.typecode, item)) for item in self._items])

    def _read(self, item: Any) -> Any:
        """CPython makes a new float each time, so a NaN is never found by its identity."""
        return renewed_float(item) if self.typecode in "fd" else item

    def __buffer__(self, flags: int, /) -> Any:
        not_modelled("calling __buffer__")

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[Any]:
        return (self._read(item) for item in self._items)

    def __contains__(self, item: object, /) -> bool:
        return item in self.tolist()

    def __getitem__(self, key: Any, /) -> Any:
        return self._with(self._items[key]) if isinstance(key, slice) else self._read(self._items[key])

    def __setitem__(self, key: Any, value: Any, /) -> None:
        if not isinstance(key, slice):
            self._items[(at := as_index(key))]
            self._items[at] = self._admitted(value)
        elif self._items_of(value):
            self._items[key] = value._items
        else:
            del self._items[key]

    def __delitem__(self, key: Any, /) -> None:
        del self._items[key]

    def __eq__(self, other: object, /) -> Any:
        return self.tolist() == other.tolist() if isinstance(other, array) else NotImplemented

    def __lt__(self, other: object, /) -> Any:
        return self.tolist() < other.tolist() if isinstance(other, array) else NotImplemented

    def __le__(self, other: object, /) -> Any:
        return self.tolist() <= other.tolist() if isinstance(other, array) else NotImplemented

    def __add__(self, other: array, /) -> array:
        return self._with(self._items + self._items_of(other))

    def __iadd__(self, other: array, /) -> array:
        self._items += self._items_of(other)
        return self

    def __mul__(self, times: int, /) -> array:
        return self._with(self._items * as_index(times))

    def __rmul__(self, times: int, /) -> array:
        return self._with(self._items * as_index(times))

    def __imul__(self, times: int, /) -> array:
        self._items *= as_index(times)
        return self

    def __copy__(self) -> array:
        return self._with(self._items.copy())

    def __deepcopy__(self, memo: object, /) -> array:
        return self.__copy__()

    def __repr__(self) -> str:
        return f"array('{self.typecode}', {self._items})" if self._items else f"array('{self.typecode}')"

    def append(self, item: Any, /) -> None:
        self._items.append(self._admitted(item))

    def insert(self, index: int, item: Any, /) -> None:
        self._items.insert(as_index(index), self._admitted(item))

    def extend(self, items: Iterable[Any], /) -> None:
        for item in self._items_of(items).copy() if isinstance(items, array) else items:
            self.append(item)

    def fromlist(self, items: list[Any], /) -> None:
        if not isinstance(items, list):
            raise TypeError("arg must be list")
        self._items += [self._admitted(item) for item in list.copy(items)]

    def frombytes(self, data: Any, /) -> None:
        if is_buffer(data) and not isinstance(data, (bytes, bytearray, memoryview)):
            not_modelled("array.frombytes of this buffer")
        text = latin1(data)
        if len(text) % self.itemsize:
            raise ValueError("bytes length not a multiple of item size")
        self._items += [item for (item,) in _struct.iter_unpack(self.typecode, bytes_like(b"", text))]

    def pop(self, index: int = -1, /) -> Any:
        return self._items.pop(index)

    def remove(self, item: Any, /) -> None:
        del self._items[self.index(item)]

    def index(self, item: Any, /, *bounds: int) -> int:
        return self.tolist().index(item, *bounds)

    def count(self, item: Any, /) -> int:
        return self.tolist().count(item)

    def reverse(self) -> None:
        self._items.reverse()

    def tolist(self) -> list[Any]:
        return list(self) if self.typecode in "fd" else self._items.copy()

    def tobytes(self) -> bytes:
        return bytes_like(b"", self._content())


ArrayType = array
