from collections.abc import Generator
from typing import Any

from _pinaka.native.core import EXHAUSTED, not_modelled, resume, resume_raising, take_result
from _pinaka.native.reflection import python_version
from _pinaka.statements import exception_to_raise


def __next__(self: Generator[Any, Any, Any], /) -> Any:
    return _item(self, resume(self, None))


def send(self: Generator[Any, Any, Any], value: object, /) -> Any:
    return _item(self, resume(self, value))


def throw(self: Generator[Any, Any, Any], exception: object, /, *more: object) -> Any:
    if more:
        not_modelled("throw() with several arguments")
    return _item(self, resume_raising(self, exception_to_raise(exception)))


def close(self: Generator[Any, Any, Any], /) -> Any:
    try:
        item = resume_raising(self, GeneratorExit())
    except GeneratorExit:
        return None
    if item is not EXHAUSTED:
        raise RuntimeError("generator ignored GeneratorExit")
    return take_result(self) if python_version() >= 13 else None


def _item(self: Generator[Any, Any, Any], item: object) -> Any:
    if item is not EXHAUSTED:
        return item
    result = take_result(self)
    raise StopIteration if result is None else StopIteration(result)
