"""The classes by which threads wait for each other. Each call is one step, unless it has to wait."""

from __future__ import annotations

import _thread
from threading import Thread, _allow_switch_before, _limit  # type: ignore[attr-defined]

from _pinaka.native.core import not_modelled
from _pinaka.native.threads import peek, synchronize, thread_number, wait_until

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

__name__ = "threading"  # which the classes take for their __module__


class _Gate:
    """Once it is open it stays so, and whoever has begun to wait at it gets through."""

    def __init__(self) -> None:
        self.is_open = False


class Event:
    def __init__(self) -> None:
        self._gate = _Gate()

    def is_set(self) -> bool:
        synchronize(self)
        return self._gate.is_open

    def set(self) -> None:
        synchronize(self)
        self._gate.is_open = True

    def clear(self) -> None:
        synchronize(self)
        if self._gate.is_open:
            self._gate = _Gate()

    def wait(self, timeout: float | None = None) -> bool:
        synchronize(self)
        gate = self._gate
        if not gate.is_open:
            wait_until(self, gate, "is_open", "an event", _limit(timeout))
        return gate.is_open


class Condition:
    def __init__(self, lock: Any = None) -> None:
        self._lock: Any = _thread.RLock() if lock is None else lock
        if type(self._lock) not in (_thread.RLock, _thread.LockType):
            not_modelled("a Condition on this lock")
        self._gates: tuple[_Gate, ...] = ()
        self.acquire, self.release = self._lock.acquire, self._lock.release

    def __enter__(self) -> Any:
        return self._lock.__enter__()

    def __exit__(self, *exception: object) -> None:
        self._lock.release()

    def wait(self, timeout: float | None = None) -> bool:
        lock = _require_held(self._lock, "cannot wait on un-acquired lock")
        gate, limit, depth = _Gate(), _limit(timeout), peek(lock, "_depth")
        self._gates += (gate,)
        if depth is not None:
            lock._depth = 1
        lock.release()
        wait_until(self, gate, "is_open", "a condition to be notified", limit)
        was_notified = gate.is_open
        lock.acquire()
        if depth is not None:
            lock._depth = depth
        if not was_notified:
            self._gates = tuple([other for other in self._gates if other is not gate])
        return was_notified

    def wait_for(self, predicate: Callable[[], Any], timeout: float | None = None) -> Any:
        is_late = False
        while not (result := predicate()) and not is_late:
            is_late = not self.wait(timeout)
        return result

    def notify(self, n: int = 1) -> None:
        _require_held(self._lock, "cannot notify on un-acquired lock")
        if self._gates:
            synchronize(self)
        while self._gates and n > 0:
            self._gates[0].is_open, self._gates, n = True, self._gates[1:], n - 1

    def notify_all(self) -> None:
        self.notify(len(self._gates))


def _require_held(lock: Any, complaint: str) -> Any:
    """A plain lock has no owner, so it is enough that some thread holds it."""
    if peek(lock, "_holder") != thread_number() and (type(lock) is _thread.RLock or not lock.locked()):
        raise RuntimeError(complaint)
    return lock


class Semaphore:
    def __init__(self, value: int = 1) -> None:
        if value < 0:
            raise ValueError("semaphore initial value must be >= 0")
        self._value, self._may_be_free = value, True

    def acquire(self, blocking: bool = True, timeout: float | None = None) -> bool:
        if not blocking and timeout is not None:
            raise ValueError("can't specify timeout for non-blocking acquire")
        synchronize(self)
        while self._value == 0:
            if not blocking:
                return False
            self._may_be_free = False
            wait_until(self, self, "_may_be_free", "a semaphore", _limit(timeout))
            blocking = self._may_be_free
        self._value -= 1
        return True

    __enter__ = acquire

    def release(self, n: int = 1) -> None:
        _give_back(self, n, None)

    def __exit__(self, *exception: object) -> None:
        self.release()


def _give_back(semaphore: Semaphore, n: int, most: int | None) -> None:
    if n < 1:
        raise ValueError("n must be one or more")
    synchronize(semaphore)
    if most is not None and semaphore._value + n > most:
        raise ValueError("Semaphore released too many times")
    semaphore._value, semaphore._may_be_free = semaphore._value + n, True


class BoundedSemaphore(Semaphore):
    def __init__(self, value: int = 1) -> None:
        super().__init__(value)
        self._initial_value = value

    def release(self, n: int = 1) -> None:
        _give_back(self, n, self._initial_value)


class BrokenBarrierError(RuntimeError):
    pass


class Barrier:
    """It is filling, then draining until all who were let through have left, or broken."""

    def __init__(self, parties: int, action: Callable[[], object] | None = None, timeout: float | None = None) -> None:
        if parties < 1:
            not_modelled("a Barrier for no thread")
        self._parties, self._action, self._timeout = parties, action, timeout
        self._count, self._is_broken = 0, False
        self._gate, self._admits = _Gate(), True

    def wait(self, timeout: float | None = None) -> int:
        wait_until(self, self, "_admits", "a barrier", None)
        if self._is_broken:
            raise BrokenBarrierError
        index, gate = self._count, self._gate
        self._count += 1
        try:
            if self._count == self._parties:
                _let_through(self)
            else:
                wait_until(self, gate, "is_open", "a barrier", _limit(self._timeout if timeout is None else timeout))
                if not gate.is_open and not self._admits:
                    not_modelled("a timeout during a barrier's action")
                if not gate.is_open or self._is_broken:
                    _break(self)
                    raise BrokenBarrierError
        finally:
            self._count -= 1
            if self._count == 0 and not self._is_broken:
                self._gate, self._admits = _Gate(), True
        return index

    def abort(self) -> None:
        synchronize(self)
        _break(self)

    def reset(self) -> None:
        synchronize(self)
        if self._count > 0:
            not_modelled("resetting a barrier at which threads wait")
        self._gate, self._is_broken = _Gate(), False

    @property
    def parties(self) -> int:
        return self._parties

    @property
    def n_waiting(self) -> int:
        synchronize(self)
        return 0 if self._gate.is_open else self._count

    @property
    def broken(self) -> bool:
        synchronize(self)
        return self._is_broken


def _let_through(barrier: Barrier) -> None:
    barrier._admits = False
    if action := barrier._action:
        try:
            action()
        except BaseException:
            barrier.abort()
            raise
        synchronize(barrier)
    barrier._gate.is_open = True


def _break(barrier: Barrier) -> None:
    barrier._is_broken = barrier._admits = barrier._gate.is_open = True


class Timer(Thread):
    def __init__(self, interval: float, function: Callable[..., object], args: Any = None, kwargs: Any = None) -> None:
        super().__init__()
        self.interval, self.function, self.finished = interval, function, Event()
        self.args, self.kwargs = [] if args is None else args, {} if kwargs is None else kwargs

    def cancel(self) -> None:
        self.finished.set()

    def run(self) -> None:
        if not self.finished.wait(self.interval):
            _allow_switch_before(self.function)
            self.function(*self.args, **self.kwargs)
        self.finished.set()
