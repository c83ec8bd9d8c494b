"""Threads. The machine schedules them; see _pinaka/native/threads.pyi."""

from __future__ import annotations

import _thread

from _pinaka.native.core import MISSING, is_deliberate, lookup, not_modelled
from _pinaka.native.interpreter import unreadable_text
from _pinaka.native.outside import take_from
from _pinaka.native.reflection import python_version
from _pinaka.native.threads import has_threads, peek, start_thread, synchronize, thread_number, thread_own, wait_until

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

take_from("threading._signals", "Barrier BoundedSemaphore BrokenBarrierError Condition Event Semaphore Timer")

local = _thread._local
get_ident = get_native_id = _thread.get_ident
ThreadError = RuntimeError
TIMEOUT_MAX = _thread.TIMEOUT_MAX


def Lock() -> _thread.LockType:
    return _thread.allocate_lock()


def RLock() -> _thread.RLock:
    return _thread.RLock()


def _limit(timeout: float | None) -> float | None:
    """Checks a timeout, of which a negative one counts as 0."""
    if timeout is None:
        return None
    if not timeout <= TIMEOUT_MAX:
        not_modelled("so long a timeout")
    return timeout if timeout > 0 else 0


def _allow_switch_before(callback: object) -> None:
    """A builtin would otherwise run in one step with the operation before it."""
    if type(callback) is not type(_limit):
        synchronize(callback)


class _Own:
    """What each thread but the main one has to itself. A task of a pool has no Thread."""

    def __init__(self, thread: Thread | None) -> None:
        self.thread = thread
        self.twins: tuple[Any, ...] = ()  # each `local`, with what holds its attributes here
        self.context: dict[object, object] = {}  # see contextvars


def excepthook(args: object, /) -> None:
    not_modelled("threading.excepthook")


_plain_excepthook = excepthook


def _live(own: Any) -> None:
    """An exception that leaves a thread ends the path, unless it is a refusal."""
    try:
        own.thread.run()
    except SystemExit:
        pass
    except BaseException as error:
        if excepthook is not _plain_excepthook:
            not_modelled("a threading.excepthook of the program's")
        if is_deliberate(error):
            _end(own.thread)
        raise
    _end(own.thread)


def _end(thread: Thread) -> None:
    synchronize(thread)
    thread._has_ended = True


class Thread:
    def __init__(
        self,
        group: None = None,
        target: Callable[..., object] | None = None,
        name: object = None,
        args: Any = (),
        kwargs: dict[str, Any] | None = None,
        *,
        daemon: bool | None = None,
    ) -> None:
        if group is not None:
            raise AssertionError("group argument must be None for now")
        self._target, self._args, self._kwargs = target, args, {} if kwargs is None else kwargs
        self._name = str(name) if name else None
        own = thread_own()
        self._daemonic = daemon if daemon is not None else own is not None and own.thread and own.thread._daemonic
        self._holder: int | None = None
        self._has_run = self._has_ended = False

    def start(self) -> None:
        synchronize(self)
        if _require_initialised(self)._holder is not None:
            raise RuntimeError("threads can only be started once")
        self._holder = start_thread(_live, _Own(self), self._name or "", bool(self._daemonic))

    def run(self) -> None:
        if peek(self, "_has_run"):
            not_modelled("running a Thread twice")
        self._has_run = True
        if self._target is not None:
            self._target(*self._args, **self._kwargs)

    def join(self, timeout: float | None = None) -> None:
        if _require_initialised(self)._holder is None:
            raise RuntimeError("cannot join thread before it is started")
        if self._holder == thread_number():
            raise RuntimeError("cannot join current thread")
        if self._holder == 0:
            not_modelled("joining the main thread")
        limit = _limit(timeout)
        if not peek(self, "_has_ended"):  # which stays so, and needs no switch then
            wait_until(self, self, "_has_ended", "the end", limit)
        _notice_end(self)

    def is_alive(self) -> bool:
        if self._holder == 0 and thread_number() != 0:
            not_modelled("whether the main thread is alive")
        synchronize(self)
        _notice_end(_require_initialised(self))
        return self._holder is not None and not self._has_ended

    @property
    def name(self) -> str:
        return self._name or unreadable_text("the name that a thread has by default")

    @name.setter
    def name(self, name: object) -> None:
        self._name = str(name)

    @property
    def daemon(self) -> bool:
        return self._daemonic or False

    @daemon.setter
    def daemon(self, daemonic: bool) -> None:
        if _require_initialised(self)._holder is not None:
            raise RuntimeError("cannot set daemon status of active thread")
        self._daemonic = daemonic

    def __repr__(self) -> str:
        return unreadable_text("the text of a thread")


def _require_initialised(thread: Thread) -> Thread:
    if peek(thread, "_has_ended") is None:
        raise RuntimeError("thread.__init__() not called")
    if type(thread) is not Thread:
        for name in _INTERNALS:
            if _replacement(thread, name) is not MISSING:
                not_modelled("a Thread that replaces CPython's own " + name)
    return thread


# The private names of CPython's Thread that a subclass may take by accident.
_INTERNALS = ("_started", "_is_stopped", "_initialized", "_ident", "_bootstrap", "_delete", "_handle")


def _replacement(thread: Thread, name: str) -> Any:
    if (name == "_handle" and python_version() < 13) or (name in ("_stop", "_is_stopped") and python_version() >= 13):
        return MISSING
    own = peek(thread, name)
    return lookup(type(thread), name) if own is None else own


def _notice_end(thread: Thread) -> None:
    """Whoever first finds that a thread has ended calls its `_stop`."""
    if peek(thread, "_has_ended") and (stop := _replacement(thread, "_stop")) is not MISSING:
        if callable(stop):
            not_modelled("a Thread that replaces CPython's own _stop")
        stop()


_main = Thread(name="MainThread")
_main._holder = 0


def active_count() -> int:
    if has_threads():
        not_modelled("counting threads")
    return 1


def main_thread() -> Thread:
    return _main


def current_thread() -> Thread:
    own = thread_own()
    if own is not None and own.thread is None:
        not_modelled("the thread that a pool gives a task")
    return _main if own is None else own.thread
