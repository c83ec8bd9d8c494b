"""The context managers that the harness must know, and the plain ones."""

from __future__ import annotations

from functools import wraps

from _pinaka.imports import import_module
from _pinaka.native.core import EXHAUSTED, advance, not_modelled
from _pinaka.native.imports import take_from_source
from _pinaka.native.reflection import set_global

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any

take_from_source("AbstractAsyncContextManager AbstractContextManager AsyncContextDecorator AsyncExitStack")
take_from_source("ContextDecorator ExitStack aclosing chdir")


class _FromGenerator:
    __runs_generator__ = True  # for the harness, as `__makes_manager__` is

    def __init__(self, start: Callable[[], Generator[Any, Any, Any]]) -> None:
        self._start, self.gen = start, start()

    def __call__(self, function: Callable[..., Any]) -> Any:
        @wraps(function)
        def within(*args: object, **keywords: object) -> Any:
            with _FromGenerator(self._start):
                return function(*args, **keywords)

        return within

    def __enter__(self) -> Any:
        del self._start  # it serves once
        value = advance(self.gen)
        if value is EXHAUSTED:
            raise RuntimeError("generator didn't yield")
        return value

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        try:
            next(self.gen) if error is None else self.gen.throw(error)
        except StopIteration as stop:
            return error is not None and stop is not error
        except BaseException as raised:
            if raised is error or (isinstance(error, StopIteration) and raised.__cause__ is error):
                return False
            raise
        self.gen.close()
        raise RuntimeError("generator didn't stop")


def contextmanager(func: Callable[..., Generator[Any, Any, Any]]) -> Any:
    @wraps(func)
    def manager(*args: object, **keywords: object) -> _FromGenerator:
        return _FromGenerator(lambda: func(*args, **keywords))

    manager.__makes_manager__ = True  # type: ignore[attr-defined]
    return manager


class _FromAsyncGenerator:
    __runs_async_generator__ = True  # for the harness

    def __init__(self, start: Callable[[], Any]) -> None:
        self._start, self.gen = start, start()

    def __call__(self, function: Callable[..., Any]) -> Any:
        @wraps(function)
        async def within(*args: object, **keywords: object) -> Any:
            async with _FromAsyncGenerator(self._start):
                return await function(*args, **keywords)

        return within

    async def __aenter__(self) -> Any:
        del self._start
        async for value in self.gen:
            return value
        raise RuntimeError("generator didn't yield")

    async def __aexit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        try:
            await (anext(self.gen) if error is None else self.gen.athrow(error))
        except StopAsyncIteration as stop:
            return error is not None and stop is not error
        except BaseException as raised:
            leaked = isinstance(error, (StopIteration, StopAsyncIteration)) and raised.__cause__ is error
            if raised is error or leaked:
                return False
            raise
        await self.gen.aclose()
        raise RuntimeError("generator didn't stop")


def asynccontextmanager(func: Callable[..., Any]) -> Any:
    @wraps(func)
    def manager(*args: object, **keywords: object) -> _FromAsyncGenerator:
        return _FromAsyncGenerator(lambda: func(*args, **keywords))

    return manager


class suppress:
    def __init__(self, *exceptions: type[BaseException]) -> None:
        self._exceptions = exceptions

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: type | None, error: object, traceback: object) -> bool | None:
        if kind is None:
            return None
        if issubclass(kind, self._exceptions):
            return True
        if issubclass(kind, BaseExceptionGroup):
            not_modelled("suppressing part of an exception group")
        return False


class nullcontext:
    def __init__(self, enter_result: object = None) -> None:
        self.enter_result = enter_result

    def __enter__(self) -> Any:
        return self.enter_result

    def __exit__(self, *details: object) -> None:
        pass

    async def __aenter__(self) -> Any:
        return self.enter_result

    async def __aexit__(self, *details: object) -> None:
        pass


class closing:
    def __init__(self, thing: Any) -> None:
        self.thing = thing

    def __enter__(self) -> Any:
        return self.thing

    def __exit__(self, *details: object) -> None:
        self.thing.close()


_keeps_errors = False  # within redirect_stderr


class _Redirect:
    _stream: str

    def __init__(self, new_target: object) -> None:
        self._target = new_target
        self._replaced: list[tuple[object, bool]] = []

    def __enter__(self) -> object:
        global _keeps_errors
        if self._target is None:
            not_modelled("redirecting output to None")
        sys = import_module("sys", 0)
        self._replaced.append((getattr(sys, self._stream), _keeps_errors))
        set_global(sys, self._stream, self._target)
        _keeps_errors = _keeps_errors or self._stream == "stderr"
        return self._target

    def __exit__(self, *details: object) -> None:
        global _keeps_errors
        stream, _keeps_errors = self._replaced.pop()
        set_global(import_module("sys", 0), self._stream, stream)


class redirect_stdout(_Redirect):
    _stream = "stdout"


class redirect_stderr(_Redirect):
    _stream = "stderr"
