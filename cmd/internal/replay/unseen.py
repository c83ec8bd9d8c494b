"""Stands in for unseen modules: their values allow any use, and give the results that a finding lists for the line."""

import builtins
import inspect
import os
import sys
import types
from collections.abc import Iterable, Iterator
from importlib.machinery import ModuleSpec
from typing import Any

_pending: list[tuple[str, str, str, int]] = []
_errors: dict[str, type[Exception]] = {}


def _take(ending: str = "", results: tuple[str, ...] = ()) -> tuple[str, str] | None:
    """Removes the first result that is listed for the program's running line, if it is of the kind that is wanted."""
    frame = inspect.currentframe()
    while frame is not None and frame.f_globals is globals():
        frame = frame.f_back
    here = frame and (os.path.basename(frame.f_code.co_filename), frame.f_lineno)
    for listed in _pending:
        if listed[2:] == here:
            if not listed[0].endswith(ending) or (results and listed[1] not in results):
                return None
            _pending.remove(listed)
            return listed[:2]
    return None


def _answer() -> bool:
    listed = _take(results=("True", "False"))
    return listed is not None and listed[1] == "True"


def _error_named(name: str) -> type[Exception]:
    members = {"__init__": lambda *_, **__: None, "__getattr__": lambda *_: MadeUp()}
    return getattr(builtins, name, None) or _errors.setdefault(name, type(name, (Exception,), members))


def _attribute(name: str) -> Any:
    if name.startswith("__"):
        raise AttributeError(name)
    return _error_named(name) if name.endswith(("Error", "Exception")) else MadeUp()


class _Open(type):
    def __getattr__(cls, name: str) -> Any:
        return _attribute(name)


class _Base(metaclass=_Open):
    def __init__(self, *_: object, **__: object) -> None:
        _take("__init__(...)")

    def __init_subclass__(cls, **_: object) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        return _attribute(name)


class MadeUp:
    def __getattr__(self, name: str) -> Any:
        return _attribute(name)

    def __call__(self, *args: object, **keywords: object) -> Any:
        if _take(" raises"):
            caught = [
                call[25:-1]
                for call, result, _, _ in _pending
                if call.startswith("isinstance(the exception, ") and result == "True"
            ]
            raise _error_named(caught[0].strip() if caught else "Exception")
        listed = _take(")")
        if listed is None:  # as in the import, where it may be a decorator
            defined = (
                len(args) == 1
                and not keywords
                and isinstance(args[0], (types.FunctionType, type, classmethod, staticmethod, property))
            )
            return args[0] if defined and not _is_argument() else MadeUp()
        if any(call == listed[0] + " is None" for call, *_ in _pending):
            return None
        return eval(listed[1], {"nondet_unseen": MadeUp})

    def __bool__(self) -> bool:
        return _answer()

    def __iter__(self) -> Iterator[Any]:
        while _answer():
            yield MadeUp()

    def __await__(self) -> Any:
        yield from ()
        return self

    def __aiter__(self) -> Any:
        return self

    async def __anext__(self) -> Any:
        if not _answer():
            raise StopAsyncIteration
        return MadeUp()

    def __exit__(self, *_: object) -> None:
        pass

    async def __aexit__(self, *_: object) -> None:
        pass

    def __ne__(self, _: object) -> bool:
        return not _answer()

    def __mro_entries__(self, _: object) -> tuple[type, ...]:
        return (type("Unseen", (_Base,), {}),)

    def __format__(self, _: str) -> str:
        return "made up"

    def __index__(self) -> int:
        return 1

    __len__ = __hash__ = __index__


def _is_argument() -> bool:
    """Tells a call such as Depends(f) from the application of a decorator, by the text of the line."""
    import linecache

    frame = sys._getframe(2)
    return not linecache.getline(frame.f_code.co_filename, frame.f_lineno).lstrip().startswith("@")


_OPERATORS = "add sub mul truediv floordiv mod pow lshift rshift and or xor matmul"
_OTHERS = "eq lt le gt ge neg pos invert abs getitem setitem delitem contains enter aenter"
for _name in [*_OPERATORS.split(), *("r" + name for name in _OPERATORS.split()), *_OTHERS.split()]:
    setattr(MadeUp, f"__{_name}__", lambda *_: MadeUp())


class Finder:
    """Gives a made-up module for each of some top-level names, and for all below them."""

    def __init__(self, names: Iterable[str], results: Iterable[tuple[str, str, str, int]]) -> None:
        self.names = set(names)
        _pending[:] = [
            (call, result, os.path.basename(file), line)
            for call, result, file, line in results
            if not (" is " in call and result == "False")  # CPython answers that itself
        ]
        builtins.nondet_unseen = lambda *_: MadeUp()  # type: ignore[attr-defined]

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        is_unseen = any(name == unseen or name.startswith(unseen + ".") for unseen in self.names)
        return ModuleSpec(name, self, is_package=True) if is_unseen else None  # type: ignore[arg-type]

    def create_module(self, _: ModuleSpec) -> None:
        return None

    def exec_module(self, module: types.ModuleType) -> None:
        module.__getattr__ = _attribute  # type: ignore[method-assign]
