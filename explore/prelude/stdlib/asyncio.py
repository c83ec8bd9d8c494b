"""The part of asyncio that needs no task but the one that runs."""

from __future__ import annotations

from _pinaka.coroutines import Timer, is_coroutine, run_coroutine
from _pinaka.native.core import not_modelled
from _pinaka.native.reflection import is_in_event_loop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

TimeoutError = TimeoutError


class CancelledError(BaseException):
    pass


class _Pause:
    def __init__(self, request: Timer | None) -> None:
        self._request = request

    def __await__(self) -> Generator[Timer | None, None, None]:
        yield self._request


async def sleep(delay: float, result: Any = None) -> Any:
    if delay <= 0:
        await _Pause(None)
        return result
    if not is_in_event_loop():
        raise RuntimeError("no running event loop")
    if not isinstance(delay, (int, float)) or not delay < 1e300:
        not_modelled("sleeping for such a time")
    await _Pause(Timer())
    return result


def run(main: Any, *, debug: bool | None = None, loop_factory: object = None) -> Any:
    if is_in_event_loop():
        raise RuntimeError("asyncio.run() cannot be called from a running event loop")
    if loop_factory is not None or not is_coroutine(main):
        not_modelled("asyncio.run() with these arguments")
    return run_coroutine(main)
