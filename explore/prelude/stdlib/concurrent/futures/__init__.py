"""Futures, and a pool of threads in which each task has a thread of its own, and waits until a worker is free."""

from __future__ import annotations

from threading import _allow_switch_before, _limit, _Own  # type: ignore[attr-defined]

from _pinaka.native.core import make_alias, not_modelled
from _pinaka.native.threads import peek, start_thread, synchronize, thread_number, wait_until

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any

FIRST_COMPLETED, FIRST_EXCEPTION, ALL_COMPLETED = "FIRST_COMPLETED", "FIRST_EXCEPTION", "ALL_COMPLETED"
TimeoutError = TimeoutError
_GUARD = object()  # of all futures and pools, since one operation may reach several
_FEWEST_WORKERS = 5  # that a pool has by default


class _Error(Exception):
    pass


class CancelledError(_Error):
    pass


class InvalidStateError(_Error):
    pass


class BrokenExecutor(RuntimeError):
    pass


class _Waiter:
    """Hears of the futures that end while a thread waits for several."""

    def __init__(self) -> None:
        self.ended: tuple[Future, ...] = ()
        self.has_news = False


class Future:
    def __init__(self) -> None:
        self._is_running = self._is_done = self._is_cancelled = self._is_announced = False
        self._result: Any = None
        self._exception: BaseException | None = None
        self._holder: int | None = None
        self._done_callbacks: tuple[Callable[[Future], object], ...] = ()
        self._waiters: tuple[_Waiter, ...] = ()

    def __class_getitem__(cls, key: object) -> Any:
        return make_alias(cls, key)

    def cancel(self) -> bool:
        synchronize(_GUARD)
        if not self._is_running and not self._is_done:
            self._is_cancelled = self._is_done = True
            _call_back(self, self._done_callbacks)
        return self._is_cancelled

    def cancelled(self) -> bool:
        synchronize(_GUARD)
        return self._is_cancelled

    def running(self) -> bool:
        synchronize(_GUARD)
        return self._is_running

    def done(self) -> bool:
        synchronize(_GUARD)
        return self._is_done

    def add_done_callback(self, fn: Callable[[Future], object]) -> None:
        synchronize(_GUARD)
        if self._is_done:
            _call_back(self, (fn,))
        else:
            self._done_callbacks += (fn,)

    def exception(self, timeout: float | None = None) -> BaseException | None:
        if not peek(self, "_is_done"):  # which stays so, and needs no switch then
            wait_until(_GUARD, self, "_is_done", "the result", _limit(timeout))
        if self._is_cancelled:
            raise CancelledError
        if not self._is_done:
            raise TimeoutError
        return self._exception

    def result(self, timeout: float | None = None) -> Any:
        if error := Future.exception(self, timeout):
            raise error
        return self._result

    def set_running_or_notify_cancel(self) -> bool:
        synchronize(_GUARD)
        return _begin(self)

    def set_result(self, result: object) -> None:
        _settle(self, result, None)

    def set_exception(self, exception: BaseException | None) -> None:
        _settle(self, None, exception)

    def __repr__(self) -> str:
        not_modelled("the text of a Future")


def _begin(future: Future) -> bool:
    if future._is_running or future._is_announced:
        raise RuntimeError("Future in unexpected state")
    if future._is_cancelled:
        _announce(future)
    future._is_running = not future._is_cancelled
    return future._is_running


def _settle(future: Future, result: object, error: BaseException | None) -> None:
    synchronize(_GUARD)
    if future._is_done:
        raise InvalidStateError("the future is done")
    future._result, future._exception, future._is_running, future._is_done = result, error, False, True
    _announce(future)
    _call_back(future, future._done_callbacks)


def _announce(future: Future) -> None:
    future._is_announced = True
    for waiter in future._waiters:
        waiter.ended, waiter.has_news = (*waiter.ended, future), True


def _call_back(future: Future, callbacks: tuple[Callable[[Future], object], ...]) -> None:
    for callback in callbacks:
        _allow_switch_before(callback)
        try:
            callback(future)
        except Exception:  # noqa: S110 (CPython logs it)
            pass


def _watch(futures: Iterable[Future]) -> tuple[set[Future], set[Future], _Waiter]:
    """Gives the futures that have ended, the others, and what hears of those."""
    given, waiter = list(futures), _Waiter()
    ended: set[Future] = set()
    pending: set[Future] = set()
    synchronize(_GUARD)
    for future in given:
        if future._is_announced:
            ended.add(future)
        elif future not in pending:
            pending.add(future)
            future._waiters += (waiter,)
    return ended, pending, waiter


def _news(waiter: _Waiter, timeout: float | None) -> tuple[Future, ...]:
    wait_until(_GUARD, waiter, "has_news", "a future", _limit(timeout))
    ended, waiter.ended, waiter.has_news = waiter.ended, (), False
    return ended


def as_completed(fs: Iterable[Future], timeout: float | None = None) -> Iterator[Future]:
    ended, pending, waiter = _watch(fs)
    left = len(pending)
    yield from ended
    while left:
        if not (news := _news(waiter, timeout)):
            raise TimeoutError("some futures are unfinished")
        left -= len(news)
        yield from news


class DoneAndNotDoneFutures(tuple):  # type: ignore[type-arg]
    @property
    def done(self) -> Any:
        return self[0]

    @property
    def not_done(self) -> Any:
        return self[1]


def wait(fs: Iterable[Future], timeout: float | None = None, return_when: str = ALL_COMPLETED) -> Any:
    given = list(fs)
    ended, pending, waiter = _watch(given)
    if return_when not in (FIRST_COMPLETED, FIRST_EXCEPTION, ALL_COMPLETED):
        not_modelled("waiting for futures in this way")
    while pending and not (return_when == FIRST_COMPLETED and ended):
        if return_when == FIRST_EXCEPTION and [one for one in given if one._exception is not None]:
            break
        if not (news := _news(waiter, timeout)):
            break
        ended.update(news)
        pending.difference_update(news)
    return DoneAndNotDoneFutures((ended, pending))


class Executor:
    def submit(self, fn: Callable[..., object], /, *args: object, **kwargs: object) -> Future:
        raise NotImplementedError

    def map(
        self, fn: Callable[..., object], *iterables: Iterable[Any], timeout: float | None = None, chunksize: int = 1
    ) -> Iterator[Any]:
        return _results([self.submit(fn, *args) for args in zip(*iterables, strict=False)], timeout)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        pass

    def __enter__(self) -> Any:
        return self

    def __exit__(self, *exception: object) -> object:
        self.shutdown(wait=True)
        return False


def _results(futures: list[Future], timeout: float | None) -> Iterator[Any]:
    try:
        for future in futures:
            yield future.result(timeout)
    except BaseException:
        for future in futures:
            future.cancel()
        raise


class _Task(_Own):  # type: ignore[misc]
    def __init__(self, pool: ThreadPoolExecutor, call: tuple[Any, Any, Any]) -> None:
        super().__init__(None)
        self.pool, self.call, self.future, self.has_worker = pool, call, Future(), False


def _work(task: _Task) -> None:
    wait_until(_GUARD, task, "has_worker", "a free worker", None)
    task.future._holder = thread_number()
    if _begin(task.future):
        function, args, keywords = task.call
        try:
            result = function(*args, **keywords)
        except BaseException as error:
            _settle(task.future, None, error)
        else:
            _settle(task.future, result, None)
        if task.future._done_callbacks:
            synchronize(_GUARD)
    task.pool._busy -= 1
    _assign(task.pool)


def _assign(pool: ThreadPoolExecutor) -> None:
    if pool._backlog and pool._busy < (pool._max_workers or _FEWEST_WORKERS):
        pool._backlog[0].has_worker, pool._backlog, pool._busy = True, pool._backlog[1:], pool._busy + 1
    elif pool._backlog and pool._max_workers is None:
        not_modelled("more than 5 tasks at once in a pool whose size depends on the machine")
    pool._is_idle = pool._busy == 0


class ThreadPoolExecutor(Executor):
    def __init__(
        self,
        max_workers: int | None = None,
        thread_name_prefix: str = "",
        initializer: object = None,
        initargs: object = (),
    ) -> None:
        if max_workers is not None and max_workers <= 0:
            raise ValueError("max_workers must be greater than 0")
        if initializer is not None:
            not_modelled("the initializer of a pool")
        self._max_workers, self._busy, self._is_idle, self._shutdown = max_workers, 0, True, False
        self._backlog: tuple[_Task, ...] = ()

    def submit(self, fn: Callable[..., object], /, *args: object, **kwargs: object) -> Future:
        task = _Task(self, (fn, args, kwargs))
        synchronize(_GUARD)
        if self._shutdown:
            raise RuntimeError("cannot schedule new futures after shutdown")
        start_thread(_work, task, "", False)
        self._backlog += (task,)
        _assign(self)
        return task.future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        synchronize(_GUARD)
        self._shutdown = True
        if cancel_futures:
            for task in self._backlog:
                task.future.cancel()
        if wait:
            wait_until(_GUARD, self, "_is_idle", "the tasks of a pool", None)
