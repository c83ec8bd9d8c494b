"""Locks and local data. The threads themselves are those of our model of `threading`."""

# pinaka-file: in-c own-module

from __future__ import annotations

from _pinaka.native.core import not_modelled
from _pinaka.native.interpreter import is_called_by_library
from _pinaka.native.threads import free_lock, peek, poll_lock, take_lock, thread_number, thread_own
from _pinaka.operators import as_index

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

error = RuntimeError
TIMEOUT_MAX = 9223372036.0


def _time_limit(blocking: bool, timeout: float) -> float | None:
    """Gives None for a wait without end."""
    waits = bool(blocking)
    if not isinstance(timeout, float):
        timeout = as_index(timeout)
    if timeout != timeout:
        raise ValueError("Invalid value NaN (not a number)")
    if not -TIMEOUT_MAX <= timeout <= TIMEOUT_MAX:
        not_modelled("so long a timeout")
    if -1 < timeout < 0:
        not_modelled("a timeout between -1 and 0")
    if timeout != -1 and not waits:
        raise ValueError("can't specify a timeout for a non-blocking call")
    if timeout < -1:
        raise ValueError("timeout value must be positive")
    if timeout == -1:
        return None if waits else 0
    return timeout


def _require_known(mutex: Any) -> None:
    if peek(mutex, "_is_input"):
        not_modelled("whether a lock that is an input is held")


def _take(mutex: Any, limit: float | None, is_scoped: bool) -> bool:
    if limit is not None:
        _require_known(mutex)
    take_lock(mutex, limit)
    if not mutex._is_free:
        return False
    mutex._is_free, mutex._holder, mutex._is_scoped = False, thread_number(), is_scoped
    return True


def _free(mutex: Any) -> None:
    free_lock(mutex)
    if mutex._is_free:
        raise RuntimeError("release unlocked lock")
    mutex._is_free, mutex._holder, mutex._is_scoped = True, None, False


class lock:
    def __init__(self) -> None:
        self._is_free, self._holder, self._is_scoped = True, None, False

    def __init_subclass__(cls) -> None:
        raise TypeError("type '_thread.lock' is not an acceptable base type")

    def acquire(self, blocking: bool = True, timeout: float = -1) -> bool:
        return _take(self, _time_limit(blocking, timeout), False)

    def release(self) -> None:
        _free(self)

    def locked(self) -> bool:
        _require_known(self)
        poll_lock(self)
        return not self._is_free

    def __enter__(self) -> bool:
        return _take(self, None, True)

    def __exit__(self, *exception: object) -> None:
        _free(self)

    def __repr__(self) -> str:
        not_modelled("the text of a lock")


class RLock:
    def __init__(self, *ignored: object, **also_ignored: object) -> None:
        self._is_free, self._holder, self._is_scoped, self._depth = True, None, False, 0

    def acquire(self, blocking: bool = True, timeout: float = -1) -> bool:
        limit = _time_limit(blocking, timeout)
        if peek(self, "_holder") != thread_number() and not _take(self, limit, False):
            return False
        self._depth += 1
        return True

    def release(self) -> None:
        if peek(self, "_holder") != thread_number():
            _require_known(self)
            raise RuntimeError("cannot release un-acquired lock")
        self._depth -= 1
        if self._depth == 0:
            _free(self)

    __enter__ = acquire

    def __exit__(self, *exception: object) -> None:
        self.release()

    def __repr__(self) -> str:
        not_modelled("the text of a lock")


def _twin(local: _local) -> Any:
    """Gives the object that holds the running thread's attributes. That of the main one is the `local` itself."""
    own = thread_own()
    if own is None or peek(local, "_arguments") is None:
        return local
    if own.thread is None:
        not_modelled("threading.local in a pool, which may give a task any of its threads,")
    for original, twin in own.twins:
        if original is local:
            return twin
    twin = object.__new__(type(local))
    own.twins += ((local, twin),)
    args, keywords = peek(local, "_arguments")
    type(local).__init__(twin, *args, **keywords)
    return twin


# pinaka: has-dict acts-for-caller
class _local:
    def __new__(cls, /, *args: object, **keywords: object) -> _local:
        if (args or keywords) and cls.__init__ is object.__init__:
            raise TypeError("Initialization arguments are not supported")
        if thread_number() != 0:
            not_modelled("a threading.local that is made in another thread than the main one")
        local = object.__new__(cls)
        object.__setattr__(local, "_arguments", (args, keywords))
        return local

    def __getattribute__(self, name: str) -> Any:
        return object.__getattribute__(_twin(self), name)

    def __setattr__(self, name: str, value: object) -> None:
        object.__setattr__(_twin(self), name, value)

    def __delattr__(self, name: str) -> None:
        object.__delattr__(_twin(self), name)


LockType = lock


def allocate_lock() -> lock:
    return lock()


def get_ident() -> int:
    """The standard library only compares the number, and keys by it. A program might compute with it."""
    if not is_called_by_library():
        not_modelled("the number of a thread")
    return thread_number() + 1


get_native_id = get_ident
