"""The event loop. It runs in rounds, each of the callbacks that are ready at its start, on a clock that moves only when
there are none. So the order is fixed but for one thing: timers that are due together may fire some rounds apart."""

from __future__ import annotations

from asyncio import _pass_time  # type: ignore[attr-defined]

from _pinaka.imports import import_module
from _pinaka.native.core import excuse, is_deliberate, not_modelled, note
from _pinaka.native.interpreter import is_called_by_library
from _pinaka.native.outside import outside_between, outside_call, outside_result
from _pinaka.native.paths import is_known
from _pinaka.native.threads import event_loop_run, tasks_are_stuck, thread_own, unretrieved

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_asyncio = import_module("_asyncio", 0)
_LONGEST_LAG = 1 << 30
_SHORTEST_WAIT = 0.001  # to which poll and epoll round a timeout up
# Rounds that follow each other at once are taken to last no time, while they could not add up to the next timer.
_FREE_ROUNDS, _ROUNDS_PER_SECOND, _MOST_BUSY_ROUNDS = 20, 10_000, 1000


def get_running_loop() -> _Loop:
    if (run := event_loop_run()) is None:
        raise RuntimeError("no running event loop")
    if run.loop is None:
        run.loop = _Loop(run)
    return run.loop  # type: ignore[no-any-return]


def get_event_loop() -> _Loop:
    if event_loop_run() is None:
        not_modelled("an event loop that is not running")
    return get_running_loop()


_get_running_loop = get_event_loop


class Handle:
    def __init__(self, callback: Callable[..., object], args: tuple[Any, ...], context: Any) -> None:
        self._callback, self._args, self._context, self._cancelled = callback, args, context, False

    def cancel(self) -> None:
        self._cancelled = True

    def cancelled(self) -> bool:
        return self._cancelled


class TimerHandle(Handle):
    _when: Any = 0
    _lag = 0  # the most rounds that it fires after the timer before it


class _Loop:
    """It is made within a step of the main task, which run_coroutine has driven until then."""

    def __init__(self, run: Any) -> None:
        own = thread_own()
        run.context = {} if own is None else dict(own.context)
        self._run, self._now, self._busy_rounds = run, 0, 0
        self._ready: list[Handle] = []
        self._timers: list[TimerHandle] = []
        self._has_timers = False  # for may_block
        self._pending: list[Any] = []
        self._failed: list[Any] = []
        self._main = self._current = _asyncio.adopt(self, run.body)

    def is_running(self) -> bool:
        return event_loop_run() is self._run

    def is_closed(self) -> bool:
        return not self.is_running()

    def get_debug(self) -> bool:
        return False

    def time(self) -> Any:
        if not is_called_by_library():
            not_modelled("the event loop's time")
        return self._now

    def create_future(self) -> Any:
        return _asyncio.Future(loop=self)

    def create_task(self, coro: Any, *, name: object = None, context: object = None) -> Any:
        return _asyncio.Task(coro, loop=self, name=name, context=context)

    def call_soon(self, callback: Callable[..., object], *args: object, context: object = None) -> Handle:
        handle = Handle(callback, args, _context_for(self, context))
        self._ready.append(handle)
        return handle

    def call_later(self, delay: float, callback: Callable[..., object], *args: object, context: Any = None) -> Handle:
        return _set_timer(self, self._now + delay, TimerHandle(callback, args, _context_for(self, context)))

    def call_at(self, when: float, callback: Callable[..., object], *args: object, context: Any = None) -> Handle:
        return _set_timer(self, when, TimerHandle(callback, args, _context_for(self, context)))

    def _take_over(self, request: object, failure: BaseException | None, owns_loop: bool) -> Any:
        """Ends the main task's step, and runs until that task is done."""
        main = self._main
        _asyncio.end_step(main, request, failure)
        while not main.done():
            _run_round(self)
        _run_round(self)  # in which asyncio.run hears of it
        try:
            result = main.result()
        except BaseException as error:
            if not _is_refusal(error):
                raise
            excuse(error)
            failure = error
        else:
            failure = None
        _wind_up(self, owns_loop)
        if failure is not None:
            raise failure
        return result


def _get_event_loop(stacklevel: int = 3) -> _Loop:
    """What the library of Python 3.11 calls."""
    return get_event_loop()


def _context_for(loop: _Loop, given: object) -> Any:
    if given is not None:
        not_modelled("a callback in a context of its own")
    if not loop.is_running():
        not_modelled("using an event loop from outside its run")
    return loop._run.context


def _set_timer(loop: _Loop, when: Any, timer: TimerHandle) -> Handle:
    note("the event loop's clock is virtual: it moves only while every task waits, or in time.sleep")
    if when != when:
        not_modelled("a timer for NaN")
    timer._when = when = round(when, 9) if is_known(when) else when
    timers = loop._timers = [other for other in loop._timers if not other._cancelled]
    at = len(timers)
    while at > 0 and timers[at - 1]._when > when:
        at -= 1
    if at > 0 and timers[at - 1]._when == when:
        outside_call("asyncio.timer_lag()")
        timer._lag = outside_result(outside_between(0, _LONGEST_LAG))
    timers.insert(at, timer)
    loop._has_timers = True
    return timer


def _fire_timers(loop: _Loop) -> None:
    timers = loop._timers = [timer for timer in loop._timers if not timer._cancelled]
    if timers and not loop._ready:
        timers[0]._lag = 0
        if timers[0]._when > loop._now:
            _wait_until(loop, timers[0]._when)
    elif timers:
        _count_busy_round(loop, timers[0]._when - loop._now)
    while timers and timers[0]._when <= loop._now:
        if timers[0]._lag <= 0:
            loop._ready.append(timers.pop(0))
        else:
            timers[0]._lag -= 1
            break


def _wait_until(loop: _Loop, when: Any) -> None:
    delay = when - loop._now
    _pass_time(delay)
    if is_known(delay) and delay < _SHORTEST_WAIT:
        when = round(loop._now + _SHORTEST_WAIT, 9)
    loop._now, loop._busy_rounds = when, 0


def _count_busy_round(loop: _Loop, time_left: float) -> None:
    loop._busy_rounds += 1
    spent = (loop._busy_rounds - _FREE_ROUNDS) / _ROUNDS_PER_SECOND
    if loop._busy_rounds > _MOST_BUSY_ROUNDS or (is_known(time_left) and 0 < time_left < spent):
        not_modelled("a timer that may fall due while tasks keep the event loop busy")


def _run_round(loop: _Loop) -> None:
    if loop._timers:
        _fire_timers(loop)
    ready, loop._ready, loop._has_timers = loop._ready, [], len(loop._timers) > 0
    if not ready and loop._pending and not loop._main.done():
        tasks_are_stuck(*[_asyncio.describe(task) for task in loop._pending])
    for handle in ready:
        if not handle._cancelled:
            loop._run.context = handle._context
            try:
                handle._callback(*handle._args)
            except (KeyboardInterrupt, SystemExit):
                not_modelled("leaving the event loop from a task or a callback")
            except BaseException as error:
                if not _is_refusal(error):
                    unretrieved(error)
                    raise


def _is_refusal(error: BaseException) -> bool:
    """A group, as a TaskGroup raises, is one if all that it holds are."""
    if isinstance(error, BaseExceptionGroup) and not is_deliberate(error):
        return all([_is_refusal(part) for part in error.exceptions])
    return is_deliberate(error)


def _wind_up(loop: _Loop, owns_loop: bool) -> None:
    """Cancels the tasks that are left, as asyncio.run does, and raises a failure that nothing has retrieved."""
    left = loop._pending
    outlives = not owns_loop and [task for task in left if not task.cancelling()]
    for task in set(left) if len(left) > 1 else list(left):
        task.cancel()
    while loop._pending:
        if not loop._ready and not [timer for timer in loop._timers if not timer._cancelled]:
            not_modelled("a task that goes on waiting once it is cancelled")
        _run_round(loop)
    for task in loop._failed:
        error = _asyncio.unretrieved_error(task)
        if error is not None and not _is_refusal(error):
            unretrieved(error)
            raise error
    if outlives or (not owns_loop and [timer for timer in loop._timers if not timer._cancelled]):
        not_modelled("a task or a timer that outlives the entry point")
