"""Futures and tasks. CPython's own modules read some of their private fields, so those are set outside the methods."""

# pinaka-file: own-module

from __future__ import annotations

from asyncio import CancelledError, InvalidStateError, iscoroutine

from _pinaka.coroutines import body_of
from _pinaka.imports import import_module
from _pinaka.native.core import (
    EXHAUSTED,
    has_ended,
    is_delegating,
    make_alias,
    not_modelled,
    resume,
    resume_raising,
    take_result,
)
from _pinaka.native.interpreter import unreadable_text
from _pinaka.native.reflection import python_version

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any


def _running_loop() -> Any:
    return import_module("asyncio.events", 0).get_running_loop()


class Future:
    _loop: Any = None
    _cancel_message: object = None
    _source_traceback = None
    _is_done = _is_cancelled = _is_retrieved = False
    _outcome: Any = None  # the result
    _error: BaseException | None = None
    _listeners: tuple[tuple[Callable[[Any], object], Any], ...] = ()  # each with its context

    def __init__(self, *, loop: Any = None) -> None:
        _attach(self, import_module("asyncio.events", 0).get_event_loop() if loop is None else loop)

    def __class_getitem__(cls, key: object) -> Any:
        return make_alias(cls, key)

    def get_loop(self) -> Any:
        return self._loop

    def done(self) -> bool:
        return self._is_done

    def cancelled(self) -> bool:
        return self._is_cancelled

    def cancel(self, msg: object = None) -> bool:
        self._is_retrieved = True
        if self._is_done:
            return False
        _cancel(self, msg, None)
        return True

    def _make_cancelled_error(self) -> BaseException:
        """The first to ask gets the very exception that has ended a task."""
        error, self._error = self._error, None
        if error is not None:
            return error
        return CancelledError() if self._cancel_message is None else CancelledError(self._cancel_message)

    def exception(self) -> BaseException | None:
        return _error_of(self)

    def result(self) -> Any:
        if (error := _error_of(self)) is not None:
            raise error
        return self._outcome

    def set_result(self, result: object, /) -> None:
        _settle(self, result, None)

    def set_exception(self, exception: Any, /) -> None:
        error = exception() if isinstance(exception, type) else exception
        if not isinstance(error, BaseException) or isinstance(error, StopIteration):
            not_modelled("this exception of a future")
        _settle(self, None, error)

    def add_done_callback(self, fn: Callable[[Any], object], /, *, context: object = None) -> None:
        if self._is_done or context is not None:
            self._loop.call_soon(fn, self, context=context)
        else:
            self._listeners += ((fn, self._loop._run.context),)

    def remove_done_callback(self, fn: object, /) -> int:
        before = len(self._listeners)
        self._listeners = tuple([listener for listener in self._listeners if listener[0] != fn])
        return before - len(self._listeners)

    def __await__(self) -> Generator[Any, None, Any]:
        if not self._is_done:
            yield self
        if not self._is_done:
            raise RuntimeError("await wasn't used with future")
        return Future.result(self)

    __iter__ = __await__

    def __repr__(self) -> str:
        return unreadable_text("the text of a future")


def _attach(future: Future, loop: Any) -> None:
    future._loop = loop


def _error_of(future: Future) -> BaseException | None:
    if future._is_cancelled:
        error = future._make_cancelled_error()
        raise error
    if not future._is_done:
        raise InvalidStateError("the future is not done")
    future._is_retrieved = True
    return future._error


def _settle(future: Future, result: object, error: BaseException | None) -> None:
    if future._is_done:
        raise InvalidStateError("invalid state")
    future._is_done, future._is_retrieved, future._outcome, future._error = True, False, result, error
    listeners, future._listeners = future._listeners, ()
    for callback, context in listeners:
        future._loop.call_soon(callback, future)._context = context


def _cancel(future: Future, message: object, error: BaseException | None) -> None:
    _settle(future, None, error)
    future._is_cancelled = True
    _set_message(future, message)


def _set_message(future: Future, message: object) -> None:
    future._cancel_message = message


class Task(Future):
    _body: Any = None
    _label: str | None = None
    _variables: Any = None  # its context
    _awaited: Any = None
    _owes_cancel = False
    _cancels = 0

    def __init__(
        self, coro: Any, *, loop: Any = None, name: object = None, context: object = None, eager_start: bool = False
    ) -> None:
        super().__init__(loop=loop)
        is_coroutine: bool = iscoroutine(coro)
        if not is_coroutine:
            raise TypeError("a coroutine was expected")
        if context is not None or eager_start or has_ended(coro._body) or is_delegating(coro._body):
            not_modelled("such a task")
        self._body, self._variables = body_of(coro), dict(self._loop._run.context)
        self._label = None if name is None else str(name)
        self._loop._pending.append(self)
        self._loop.call_soon(_step, self)

    def get_name(self) -> str:
        return unreadable_text("the name that a task has by default") if self._label is None else self._label

    def set_name(self, value: object, /) -> None:
        self._label = str(value)

    def set_result(self, result: object, /) -> None:
        raise RuntimeError("Task does not support set_result operation")

    def set_exception(self, exception: object, /) -> None:
        raise RuntimeError("Task does not support set_exception operation")

    def cancel(self, msg: object = None) -> bool:
        self._is_retrieved = True
        if self._is_done:
            return False
        self._cancels += 1
        if self._awaited is None or not self._awaited.cancel(msg=msg):
            self._owes_cancel = True
            _set_message(self, msg)
        return True

    def cancelling(self) -> int:
        return self._cancels

    def uncancel(self) -> int:
        if self._cancels > 0:
            self._cancels -= 1
            if self._cancels == 0 and python_version() >= 13:
                self._owes_cancel = False
        return self._cancels

    def _wake(self, awaited: Future) -> None:
        awaited._is_retrieved = True
        _step(self)


def adopt(loop: Any, body: Any) -> Task:
    """Makes the task of a coroutine that is running already."""
    task = object.__new__(Task)
    task._loop, task._body, task._variables = loop, body, loop._run.context
    loop._pending.append(task)
    return task


def _step(task: Task) -> None:
    loop, failure = task._loop, None
    loop._current, loop._run.context, task._awaited = task, task._variables, None
    try:
        if task._owes_cancel:
            task._owes_cancel = False
            request = resume_raising(task._body, task._make_cancelled_error())
        else:
            request = resume(task._body, None)
    except BaseException as error:
        request, failure = EXHAUSTED, error
    end_step(task, request, failure)


def end_step(task: Task, request: Any, failure: BaseException | None) -> None:
    """Acts on what a task has yielded or raised."""
    loop = task._loop
    loop._current = None
    if request is EXHAUSTED:
        loop._pending.remove(task)
        _finish(task, failure)
    elif request is None:
        loop.call_soon(_step, task)
    elif not isinstance(request, Future) or request._loop is not loop or request is task:
        not_modelled("awaiting this in a task")
    else:
        request.add_done_callback(task._wake)
        task._awaited = request
        if task._owes_cancel and request.cancel(msg=task._cancel_message):
            task._owes_cancel = False


def _finish(task: Task, failure: BaseException | None) -> None:
    if isinstance(failure, (KeyboardInterrupt, SystemExit)) and task is not task._loop._main:
        raise failure
    if isinstance(failure, CancelledError) or (failure is None and task._owes_cancel):
        _cancel(task, task._cancel_message if failure is None else None, failure)
    elif failure is None:
        _settle(task, take_result(task._body), None)
    else:
        _settle(task, None, failure)
        task._loop._failed.append(task)


def unretrieved_error(task: Task) -> BaseException | None:
    return None if task._is_retrieved else task._error


def _name_of(task: Task) -> str:
    if task is task._loop._main:
        return "the main task"
    return task._label or f"task {task._loop._pending.index(task)}"


def describe(task: Task) -> tuple[str, Any, Any, str]:
    awaited = task._awaited
    return _name_of(task), task._body, awaited, _name_of(awaited) if isinstance(awaited, Task) else "a future"


def current_task(loop: Any = None) -> Task | None:
    return (loop or _running_loop())._current  # type: ignore[no-any-return]


def all_tasks(loop: Any = None) -> set[Task]:
    return set((loop or _running_loop())._pending)


# pinaka: immutable
class _CurrentTasks:
    """Where the library of Python 3.11 looks for the task that is running."""

    def get(self, loop: Any) -> Any:
        return current_task(loop)


_current_tasks = _CurrentTasks()
