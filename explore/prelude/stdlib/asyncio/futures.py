"""What CPython's tasks ask of futures."""

from __future__ import annotations

from _asyncio import Future

from _pinaka.native.core import MISSING, lookup, not_modelled


class _PyFuture:
    """The base of the Task that CPython writes in Python, and then replaces by that of _asyncio."""


def isfuture(obj: object) -> bool:
    if not isinstance(obj, Future) and lookup(type(obj), "_asyncio_future_blocking") is not MISSING:
        not_modelled("a future that is no asyncio.Future")
    return isinstance(obj, Future)


def _get_loop(future: Future[object]) -> object:
    return future.get_loop()
