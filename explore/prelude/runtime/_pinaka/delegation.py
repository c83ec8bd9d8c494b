"""The steps of `yield from` and `await`. Each gives whether the delegate is done, and its result or else its item."""

from typing import Any

from _pinaka.coroutines import body_of, is_coroutine, passes_throw
from _pinaka.iteration import call_next
from _pinaka.native.core import EXHAUSTED, MISSING, is_generator, not_modelled, resume, resume_raising, take_result
from _pinaka.native.observe import model_name


def delegate(iterator: Any, sent: object) -> tuple[bool, Any]:
    if is_coroutine(iterator):
        iterator = body_of(iterator)
    if is_generator(iterator):
        return _step(iterator, resume(iterator, sent))
    try:
        return False, call_next(iterator) if sent is None else iterator.send(sent)
    except StopIteration as stop:
        return True, stop.value


def delegate_throw(iterator: Any, exception: BaseException) -> tuple[bool, Any]:
    try:
        return _throw(iterator, exception)
    except StopIteration as stop:  # even the one that was thrown
        return True, stop.value


def _throw(iterator: Any, exception: BaseException) -> tuple[bool, Any]:
    # On CPython a library's iterator may be no generator. That of an awaitable acts like one.
    if is_generator(iterator) and (name := model_name(iterator)) and not name.endswith(".__await__"):
        not_modelled("throwing into `yield from` a library's iterator")
    if isinstance(exception, GeneratorExit):
        close: Any = getattr(iterator, "close", MISSING)
        if close is not MISSING:
            close()
    elif is_generator(iterator):
        return _step(iterator, resume_raising(iterator, exception))
    elif passes_throw(iterator):
        return False, iterator.throw(exception)
    elif hasattr(iterator, "throw"):  # it would get the arguments of throw() as they were written
        not_modelled("throwing into `yield from` an object with its own throw()")
    raise exception


def _step(generator: Any, item: object) -> tuple[bool, Any]:
    return (True, take_result(generator)) if item is EXHAUSTED else (False, item)
