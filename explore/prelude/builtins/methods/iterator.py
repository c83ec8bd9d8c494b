from collections.abc import Iterator
from typing import Any

from _pinaka.iteration import item_or_stop
from _pinaka.native.core import advance


def __next__(self: Iterator[Any], /) -> Any:
    return item_or_stop(advance(self))
