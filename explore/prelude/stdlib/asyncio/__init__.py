"""The event loop, futures and tasks are ours. What is built on them, such as gather and the queues, is CPython's."""

# pinaka-file: takes-modules

from __future__ import annotations

from _pinaka.coroutines import Timer, is_coroutine, run_coroutine
from _pinaka.native.core import MISSING, lookup, not_modelled
from _pinaka.native.imports import loaded_module
from _pinaka.native.outside import take_from
from _pinaka.native.threads import event_loop_run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

take_from("_asyncio", "Future Task all_tasks current_task")
take_from("asyncio.events", "get_event_loop get_running_loop")
take_from("asyncio.futures", "isfuture")
take_from("asyncio.locks", "Barrier BoundedSemaphore Condition Event Lock Semaphore")
take_from("asyncio.queues", "LifoQueue PriorityQueue Queue QueueEmpty QueueFull")
take_from("asyncio.taskgroups", "TaskGroup")
take_from("asyncio.tasks", "as_completed create_task ensure_future gather shield wait wait_for")
take_from("asyncio.timeouts", "Timeout timeout timeout_at")

FIRST_COMPLETED, FIRST_EXCEPTION, ALL_COMPLETED = "FIRST_COMPLETED", "FIRST_EXCEPTION", "ALL_COMPLETED"
TimeoutError = TimeoutError


class CancelledError(BaseException):
    pass


class InvalidStateError(Exception):
    pass


class BrokenBarrierError(RuntimeError):
    pass


def iscoroutine(obj: object) -> bool:
    if not is_coroutine(obj) and lookup(type(obj), "send") is not MISSING:
        not_modelled("a coroutine that no async function has made")
    return is_coroutine(obj)


class _Pause:
    def __init__(self, request: Timer | None) -> None:
        self._request = request

    def __await__(self) -> Generator[Timer | None, None, None]:
        yield self._request


def _pass_time(seconds: float) -> None:
    """The steady clocks count the time that the event loop waits."""
    if (time := loaded_module("time")) is not None:
        time._pass_time(seconds)


def _wake(future: Any) -> None:
    if not future.cancelled():
        future.set_result(None)


async def sleep(delay: float, result: Any = None) -> Any:
    if delay <= 0:
        await _Pause(None)
        return result
    if (run := event_loop_run()) is None:
        raise RuntimeError("no running event loop")
    if not isinstance(delay, (int, float)) or not delay < 1e300:
        not_modelled("sleeping for such a time")
    if run.loop is None:
        await _Pause(Timer())
        _pass_time(delay)
        return result
    alarm = run.loop.create_future()
    timer = run.loop.call_later(delay, _wake, alarm)
    try:
        await alarm
    finally:
        timer.cancel()
    return result


def run(main: Any, *, debug: bool | None = None, loop_factory: object = None) -> Any:
    if event_loop_run() is not None:
        raise RuntimeError("asyncio.run() cannot be called from a running event loop")
    if loop_factory is not None or not is_coroutine(main):
        not_modelled("asyncio.run() with these arguments")
    return run_coroutine(main, True)
