"""The clocks. The wall clock may be set, so it may fall; the others never do."""

# pinaka-file: in-c own-module

from __future__ import annotations

from _pinaka.imports import import_module
from _pinaka.native.classes import opaque
from _pinaka.native.core import assume, note
from _pinaka.native.outside import outside_between, outside_call, outside_result
from _pinaka.native.paths import is_ranking
from _pinaka.native.threads import event_loop_run, let_others_run
from _pinaka.operators import as_index
from _world import on_sleep
from _world.postponed import import_order

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_DATES = "the clock shows a date from 2001 to 2106"
_LATEST = 2**32
_OVERSLEPT = 2.0**-20  # by which a sleep is at least longer than it is asked to be


class _SteadyClock:
    """A clock that never falls, read in seconds or in nanoseconds."""

    def __init__(self, second: float) -> None:
        self.start: Any = second / 1024 if type(second) is float else second // 1024
        self.latest, self.ceiling = self.start, 4 * _LATEST * second
        self.slept: Any = None  # since the latest reading
        self.is_read = False
        # A reading of the import is drawn only when it is needed, and so perhaps after later ones.
        self.imported: tuple[tuple[int, Any], ...] = ()  # each with its order
        self.first: Any = None  # the run's first reading
        self.lead: Any = None  # how long the run had slept before that

    def read(self, call: str) -> Any:
        self.is_read = True
        outside_call(call)
        order = import_order()
        floor, slept = (self.start, None) if order else (self.latest, self.slept)
        now = outside_between(floor if slept is None else floor + 2 * slept, self.ceiling)
        if type(now) is float:  # a bound on an int would prove that a loop of sleeps ends
            assume(now <= self.ceiling)
        _follows(now, floor, slept)
        if order:
            for other, reading in self.imported:
                assume(reading <= now if other <= order else now <= reading)
            self.imported += ((order, now),)
            if self.first is not None:
                _follows(self.first, now, self.lead)
            return outside_result(now)
        if self.first is None:
            self.first, self.lead = now, slept
            for _, reading in self.imported:
                _follows(now, reading, slept)
        self.latest, self.slept = now, None
        return outside_result(now)

    def skip(self, length: float) -> None:
        self.slept = length if self.slept is None else self.slept + length


def _follows(later: Any, earlier: Any, gap: float | None) -> None:
    """The gap is stated as a difference, as programs do: the solver is slow to see that two forms of it agree."""
    assume(earlier <= later)
    if gap is not None:
        assume(later - earlier >= gap)


_monotonic, _monotonic_ns = _SteadyClock(1.0), _SteadyClock(10**9)
_counter, _counter_ns = _SteadyClock(1.0), _SteadyClock(10**9)
_process, _process_ns = _SteadyClock(1.0), _SteadyClock(10**9)


def time() -> float:
    outside_call("time.time()")
    note(_DATES)
    now: float = outside_between(1e9, _LATEST * 1.0)
    assume((now >= 1e9) & (now <= _LATEST * 1.0))
    return outside_result(now)


def time_ns() -> int:
    outside_call("time.time_ns()")
    note(_DATES)
    now: int = outside_between(10**18, _LATEST * 10**9)
    assume((now >= 10**18) & (is_ranking() | (now <= _LATEST * 10**9)))  # no loop ends because time does
    return outside_result(now)


def monotonic() -> Any:
    return _monotonic.read("time.monotonic()")


def monotonic_ns() -> Any:
    return _monotonic_ns.read("time.monotonic_ns()")


def perf_counter() -> Any:
    return _counter.read("time.perf_counter()")


def perf_counter_ns() -> Any:
    return _counter_ns.read("time.perf_counter_ns()")


def process_time() -> Any:
    return _process.read("time.process_time()")


def process_time_ns() -> Any:
    return _process_ns.read("time.process_time_ns()")


def _pass_time(seconds: float) -> None:
    for clock in (_monotonic, _counter):
        if clock.is_read:
            clock.skip(seconds + _OVERSLEPT)
    for clock in (_monotonic_ns, _counter_ns):
        if clock.is_read:
            clock.skip(int(seconds * 10**9) + 1)
    for forget in on_sleep:
        forget()


def sleep(seconds: float, /) -> None:
    if not isinstance(seconds, float):
        seconds = as_index(seconds)
    if not seconds >= 0:
        raise ValueError("sleep length must be non-negative")
    if seconds >= 2**63 / 10**9:
        raise OverflowError("timestamp too large to convert to C _PyTime_t")
    outside_call("time.sleep({})", seconds)
    _pass_time(seconds)
    outside_result(None)
    if (run := event_loop_run()) is not None and run.loop is not None:
        run.loop._now += seconds  # its timers fall due while it is blocked
    let_others_run(seconds)


def __getattr__(name: str) -> Any:
    if name in ("struct_time", "gmtime", "localtime", "mktime", "strftime", "asctime", "ctime"):
        return getattr(import_module("_world.civil", 0), name)
    if name in ("timezone", "altzone"):
        return -import_module("_world.civil", 0).offset_some_time()
    return opaque("time." + name)
