from typing import Any

from _pinaka.coroutines import async_iter, async_next
from _pinaka.native.core import MISSING, not_modelled


def aiter(iterable: object, /) -> Any:
    return async_iter(iterable)


def anext(iterator: object, default: object = MISSING, /) -> Any:
    if default is not MISSING:
        not_modelled("anext() with a default")
    return async_next(iterator)
