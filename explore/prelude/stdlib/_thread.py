"""Locks and local data in a program of one thread. Starting another, or waiting for one, is not modelled."""

# pinaka-file: in-c own-module

from _pinaka.native.core import not_modelled
from _pinaka.native.interpreter import is_called_by_library
from _pinaka.operators import as_index

error = RuntimeError
TIMEOUT_MAX = 9223372036.0
_MAIN_THREAD = 1


def _waits_for_ever(blocking: bool, timeout: float) -> bool:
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
    return waits and timeout == -1


class lock:
    def __init__(self) -> None:
        self._held = False

    def __init_subclass__(cls) -> None:
        raise TypeError("type '_thread.lock' is not an acceptable base type")

    def acquire(self, blocking: bool = True, timeout: float = -1) -> bool:
        if _waits_for_ever(blocking, timeout) and self._held:
            not_modelled("waiting for another thread")
        was_held, self._held = self._held, True
        return not was_held

    def release(self) -> None:
        if not self._held:
            raise RuntimeError("release unlocked lock")
        self._held = False

    def locked(self) -> bool:
        return self._held

    __enter__ = acquire

    def __exit__(self, *exception: object) -> None:
        self.release()

    def __repr__(self) -> str:
        not_modelled("the text of a lock")


# pinaka: in-python
class RLock:
    """It is not in-c, as threading.Condition calls its private methods."""

    def __init__(self) -> None:
        self._depth = 0

    def acquire(self, blocking: bool = True, timeout: float = -1) -> bool:
        _waits_for_ever(blocking, timeout)
        self._depth += 1
        return True

    def release(self) -> None:
        if self._depth == 0:
            raise RuntimeError("cannot release un-acquired lock")
        self._depth -= 1

    __enter__ = acquire

    def __exit__(self, *exception: object) -> None:
        self.release()

    def _is_owned(self) -> bool:
        return self._depth > 0

    def _release_save(self) -> tuple[int, int]:
        count, self._depth = self._depth, 0
        return count, _MAIN_THREAD

    def _acquire_restore(self, state: tuple[int, int]) -> None:
        self._depth = state[0]

    def __repr__(self) -> str:
        not_modelled("the text of a lock")


# pinaka: has-dict
class _local:
    def __new__(cls, /, *args: object, **keywords: object) -> "_local":
        if (args or keywords) and cls.__init__ is object.__init__:
            raise TypeError("Initialization arguments are not supported")
        return object.__new__(cls)


LockType = lock


def allocate_lock() -> lock:
    return lock()


_set_sentinel = allocate_lock


def get_ident() -> int:
    """The standard library only compares the number, and keys by it. A program might compute with it."""
    if not is_called_by_library():
        not_modelled("the number of a thread")
    return _MAIN_THREAD


get_native_id = _get_main_thread_ident = get_ident


def _is_main_interpreter() -> bool:
    return True


def daemon_threads_allowed() -> bool:
    return True


def start_new_thread(function: object, args: object, kwargs: object = None, /) -> int:
    not_modelled("starting a thread")


def _excepthook(args: object, /) -> None:
    not_modelled("the exception of another thread")
