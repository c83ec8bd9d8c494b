from typing import Any

from _pinaka.coroutines import anext_awaitable, async_iter, next_step
from _pinaka.native.core import MISSING


def aiter(iterable: object, /) -> Any:
    return async_iter(iterable)


def anext(iterator: object, default: object = MISSING, /) -> Any:
    if default is not MISSING:
        return anext_awaitable(next_step(iterator), default)
    return next_step(iterator)
