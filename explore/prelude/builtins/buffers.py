from collections.abc import Iterator
from typing import Any

from _pinaka.binary import is_buffer
from _pinaka.native.core import MISSING, lookup, not_modelled
from _pinaka.native.text import latin1
from _pinaka.operators import as_index


class memoryview:
    """A view of bytes. One of a buffer that may change would have to forbid resizing it, and is not modelled."""

    def __init__(self, object: Any) -> None:
        if type(self) is not memoryview or not is_buffer(object):
            raise TypeError(f"memoryview: a bytes-like object is required, not '{type(object).__name__}'")
        if isinstance(object, memoryview):
            self._whole: bytes = object.obj
            self._part: bytes | None = object._bytes()
        elif type(object) is bytes:
            self._whole = self._part = object
        else:
            not_modelled(f"a memoryview of a {type(object).__name__}")

    def _bytes(self) -> bytes:
        if self._part is None:
            raise ValueError("operation forbidden on released memoryview object")
        return self._part

    def _content(self) -> str:
        return latin1(self._bytes())

    def __buffer__(self, flags: int, /) -> Any:
        not_modelled("calling __buffer__")

    @property
    def obj(self) -> bytes:
        self._bytes()
        return self._whole

    @property
    def nbytes(self) -> int:
        return len(self._bytes())

    @property
    def readonly(self) -> bool:
        return self.nbytes >= 0

    @property
    def itemsize(self) -> int:
        self._bytes()
        return 1

    def __len__(self) -> int:
        return len(self._bytes())

    def __getitem__(self, key: Any, /) -> Any:
        data = self._bytes()
        if not isinstance(key, slice):
            if isinstance(key, tuple) or key is ...:
                not_modelled("this index of a memoryview")
            return data[key]
        if key.step is not None and as_index(key.step) != 1:
            not_modelled("a memoryview with a step")
        view = memoryview(self._whole)
        view._part = data[key]
        return view

    def __setitem__(self, key: Any, value: Any, /) -> None:
        self._bytes()
        raise TypeError("cannot modify read-only memory")

    def __iter__(self) -> Iterator[int]:
        if self._part is None:
            not_modelled("iterating over a released memoryview")
        return (self._bytes()[at] for at in range(len(self)))

    def __eq__(self, other: Any, /) -> Any:
        if self._part is None or isinstance(other, memoryview) and other._part is None:
            return self is other
        if isinstance(other, (bytes, bytearray, memoryview)):
            return self._content() == latin1(other)
        if lookup(type(other), "__buffer__") is not MISSING:
            not_modelled("comparing a memoryview with this buffer")
        return NotImplemented

    def __hash__(self) -> int:
        if self._part is None:
            not_modelled("the hash of a released memoryview")
        return hash(self._part)

    def __repr__(self) -> str:
        not_modelled("the text of a memoryview")

    def __enter__(self) -> Any:
        self._bytes()
        return self

    def __exit__(self, *details: object) -> None:
        self._part = None

    def release(self) -> None:
        self._part = None

    def tobytes(self) -> bytes:
        return self._bytes()

    def tolist(self) -> list[int]:
        return list(self._bytes())

    def hex(self, *args: Any, **keywords: Any) -> str:
        return self._bytes().hex(*args, **keywords)
