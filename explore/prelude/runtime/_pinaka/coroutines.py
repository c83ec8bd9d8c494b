"""Coroutines and `await`. The machine runs the body of an async function as a generator, which a class here wraps."""

from typing import Any

from _pinaka.native.classes import opaque, own_member
from _pinaka.native.containers import is_instance
from _pinaka.native.core import (
    EXHAUSTED,
    MISSING,
    bind_descriptor,
    call_special,
    has_ended,
    is_delegating,
    is_opaque,
    lookup,
    not_modelled,
    resume,
    resume_raising,
    take_result,
)
from _pinaka.statements import exception_to_raise


def wrap_async(body: Any, yields: bool) -> Any:
    return async_generator(body) if yields else coroutine(body)


# pinaka: in-c final
class coroutine:
    def __init__(self, body: Any) -> None:
        self._body = body

    def __await__(self) -> Any:
        return coroutine_wrapper(self)

    def send(self, value: object, /) -> Any:
        return body_of(self).send(value)

    def throw(self, exception: object, /, *more: object) -> Any:
        return body_of(self).throw(exception, *more)

    def close(self) -> None:
        self._body.close()


# pinaka: in-c final
class coroutine_wrapper:
    def __init__(self, wrapped: coroutine) -> None:
        self._wrapped = wrapped

    def __iter__(self) -> Any:
        return self

    def __next__(self) -> Any:
        return self._wrapped.send(None)

    def send(self, value: object, /) -> Any:
        return self._wrapped.send(value)

    def throw(self, exception: object, /, *more: object) -> Any:
        return self._wrapped.throw(exception, *more)

    def close(self) -> None:
        self._wrapped.close()


def is_coroutine(value: object) -> bool:
    return not is_opaque(value) and type(value) is coroutine


def passes_throw(iterator: object) -> bool:
    """Tells an iterator whose throw() is ours."""
    return type(iterator) is coroutine or type(iterator) is coroutine_wrapper or type(iterator) is async_generator_step


def body_of(waiting: coroutine) -> Any:
    if has_ended(waiting._body):
        raise RuntimeError("cannot reuse already awaited coroutine")
    return waiting._body


class Timer:
    """What asyncio.sleep yields while the event loop has nothing else to do, so that the time makes no difference."""


class Run:
    """One run of an event loop. The loop itself is made only when something asks for it; see asyncio/events.py."""

    def __init__(self, body: Any) -> None:
        self.body = body
        self.loop: Any = None
        self.context: Any = None  # see contextvars


def runs_asynchronously(value: object) -> bool:
    """Tells an asynchronous generator, and the context manager that is made of one."""
    if not is_instance(value):
        return False
    return type(value) is async_generator or own_member(type(value), "__runs_async_generator__") is not MISSING


def as_coroutine(result: Any) -> Any:
    """Runs one of those to its end. Of a generator it gives the items, and of a manager the value."""
    return _all_items(result) if type(result) is async_generator else _enter_and_leave(result)


async def _all_items(generator: Any) -> list[Any]:
    return [item async for item in generator]


async def _enter_and_leave(manager: Any) -> Any:
    async with manager as value:
        return value


async def _next_or_default(step: Any, default: object) -> Any:
    try:
        return await step
    except StopAsyncIteration:
        return default


def run_coroutine(entry: coroutine, owns_loop: bool = False) -> Any:
    """As asyncio.run does. Unless it is that call, the loop is a caller's, and goes on afterwards."""
    body = body_of(entry)
    run, failure = Run(body), None
    try:
        while (request := resume(body, None)) is not EXHAUSTED and run.loop is None:
            if request is not None and type(request) is not Timer:
                not_modelled("waiting for an event loop")
    except BaseException as error:
        if run.loop is None:
            raise
        request, failure = EXHAUSTED, error
    return take_result(body) if run.loop is None else run.loop._take_over(request, failure, owns_loop)


def awaiter(awaitable: Any) -> Any:
    if type(awaitable) is coroutine:
        if is_delegating(awaitable._body):
            raise RuntimeError("coroutine is being awaited already")
        return awaitable
    iterator = call_special(awaitable, "__await__")
    if iterator is MISSING:
        raise TypeError(f"object {type(awaitable).__name__} can't be used in 'await' expression")
    if lookup(type(iterator), "__next__") is MISSING:
        raise TypeError(f"__await__() returned non-iterator of type '{type(iterator).__name__}'")
    return iterator


def async_context_methods(manager: object) -> tuple[Any, Any]:
    enter, leave = lookup(type(manager), "__aenter__"), lookup(type(manager), "__aexit__")
    if enter is MISSING or leave is MISSING:
        name = type(manager).__name__
        raise TypeError(f"'{name}' object does not support the asynchronous context manager protocol")
    return bind_descriptor(enter, manager), bind_descriptor(leave, manager)


def async_iter(iterable: object) -> Any:
    iterator = call_special(iterable, "__aiter__")
    if iterator is MISSING or lookup(type(iterator), "__anext__") is MISSING:
        raise TypeError(f"'{type(iterable).__name__}' object is not an async iterable")
    return iterator


def async_next(iterator: object) -> Any:
    awaitable = next_step(iterator)
    if lookup(type(awaitable), "__await__") is MISSING:
        try:
            awaiter(awaitable)
        except TypeError as cause:
            error = TypeError(opaque("the wording of an exception's message"))
            error.__context__ = cause
            raise error from cause
    return awaitable


def next_step(iterator: object) -> Any:
    awaitable = call_special(iterator, "__anext__")
    if awaitable is MISSING:
        raise TypeError(f"'{type(iterator).__name__}' object is not an async iterator")
    return awaitable


def ends_async_for(exception: BaseException) -> bool:
    return isinstance(exception, StopAsyncIteration)


# pinaka: in-c final
class async_generator:
    def __init__(self, body: Any) -> None:
        self._body = body
        self._busy = False

    def __aiter__(self) -> Any:
        return self

    def __anext__(self) -> Any:
        return async_generator_step(self, "send", None)

    def asend(self, value: object, /) -> Any:
        return async_generator_step(self, "send", value)

    def athrow(self, exception: object, /, *more: object) -> Any:
        if more:
            not_modelled("athrow() with several arguments")
        return async_generator_step(self, "throw", exception)

    def aclose(self) -> Any:
        return async_generator_step(self, "close", GeneratorExit)


# pinaka: in-c final inexact-class
class async_generator_step:
    """What asend, athrow and aclose give. The releases of 3.12 differ on its misuse, which therefore cuts the path."""

    def __init__(self, owner: async_generator, action: str, argument: object) -> None:
        self._owner = owner
        self._action = action
        self._argument = argument
        self._stage = "new"

    def __await__(self) -> Any:
        return self

    def __iter__(self) -> Any:
        return self

    def __next__(self) -> Any:
        return self.send(None)

    def send(self, value: object, /) -> Any:
        if self._stage == "waiting":
            return _advance_step(self, value, None)
        if self._stage != "new" or self._owner._busy or value is not None:
            not_modelled("this use of an asynchronous generator")
        if self._action == "send":
            return _advance_step(self, self._argument, None)
        if has_ended(self._owner._body):
            self._stage = "done"
            raise StopIteration
        return _advance_step(self, None, exception_to_raise(self._argument))

    def throw(self, exception: object, /, *more: object) -> Any:
        if self._stage != "waiting" or more:
            not_modelled("this use of an asynchronous generator")
        return _advance_step(self, None, exception_to_raise(exception))

    def close(self) -> None:
        not_modelled("closing a step of an asynchronous generator")


def _advance_step(step: async_generator_step, sent: object, thrown: BaseException | None) -> Any:
    """Gives what an `await` in the generator yields. The generator's own item is the value of a StopIteration."""
    owner, closes = step._owner, step._action == "close"
    owner._busy, step._stage = True, "done"
    try:
        item = resume(owner._body, sent) if thrown is None else resume_raising(owner._body, thrown)
    except BaseException as error:
        owner._busy = False
        if not (closes and isinstance(error, GeneratorExit)):
            raise
        item = EXHAUSTED
    if is_delegating(owner._body):
        step._stage = "waiting"
        return item
    if closes and item is not EXHAUSTED:  # it stays busy, so any further use is cut
        raise RuntimeError("async generator ignored GeneratorExit")
    owner._busy = False
    if item is EXHAUSTED:
        raise StopIteration if closes else StopAsyncIteration
    stop = StopIteration() if item is None else StopIteration(item)
    raise stop


# pinaka: in-c final
class anext_awaitable:
    def __init__(self, step: object, default: object) -> None:
        self._step, self._default = step, default

    def __await__(self) -> Any:
        return _next_or_default(self._step, self._default).__await__()
