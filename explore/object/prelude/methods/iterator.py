from collections.abc import Iterator
from typing import Any

from _pinaka.native.core import EXHAUSTED, advance


def __next__(self: Iterator[Any], /) -> Any:
    item = advance(self)
    if item is EXHAUSTED:
        raise StopIteration
    return item
