"""The fixtures that come with pytest."""

from __future__ import annotations

from _pinaka.native.core import not_modelled
from _pinaka.native.reflection import set_global

from .fixtures import Fixture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_ABSENT: Any = object()


class MonkeyPatch:
    def __init__(self) -> None:
        self._undoing: list[Callable[[], object]] = []

    def setattr(self, target: Any, name: Any, value: object = _ABSENT, raising: bool = True) -> None:
        if value is _ABSENT:
            not_modelled("monkeypatch.setattr with a dotted name")
        self._save_attribute(target, name, raising)
        setattr(target, name, value)

    def delattr(self, target: Any, name: str, raising: bool = True) -> None:
        if raising or hasattr(target, name):
            self._save_attribute(target, name, True)
            delattr(target, name)

    def _save_attribute(self, target: Any, name: str, raising: bool) -> None:
        old = getattr(target, name) if raising else getattr(target, name, _ABSENT)
        if isinstance(target, type):
            old = target.__dict__.get(name, _ABSENT)
        self._undoing.append(lambda: delattr(target, name) if old is _ABSENT else setattr(target, name, old))

    def setitem(self, dic: Any, name: object, value: object) -> None:
        self._save_item(dic, name)
        dic[name] = value

    def delitem(self, dic: Any, name: object, raising: bool = True) -> None:
        if raising or name in dic:
            self._save_item(dic, name)
            del dic[name]

    def _save_item(self, dic: Any, name: object) -> None:
        old = dic.get(name, _ABSENT)
        self._undoing.append(lambda: dic.pop(name, None) if old is _ABSENT else dic.update({name: old}))

    def setenv(self, name: str, value: object, prepend: str | None = None) -> None:
        import os

        if prepend and name in os.environ:
            value = f"{value}{prepend}{os.environ[name]}"
        self.setitem(os.environ, name, str(value))

    def delenv(self, name: str, raising: bool = True) -> None:
        import os

        self.delitem(os.environ, name, raising)

    def undo(self) -> None:
        while self._undoing:
            self._undoing.pop()()


class Captured:
    def __init__(self, out: str, err: str) -> None:
        self.out, self.err = out, err

    def __iter__(self) -> Any:
        return iter((self.out, self.err))

    def __getitem__(self, at: int) -> str:
        return (self.out, self.err)[at]

    def __eq__(self, other: object) -> bool:
        return other == (self.out, self.err)

    def __hash__(self) -> int:
        return hash((self.out, self.err))


class Capture:
    def __init__(self, out: Any, err: Any) -> None:
        self._streams, self._read = (out, err), (0, 0)

    def readouterr(self) -> Captured:
        out, err = [stream.getvalue() for stream in self._streams]
        captured = Captured(out[self._read[0] :], err[self._read[1] :])
        self._read = len(out), len(err)
        return captured


def _redirected(request: Any) -> Capture:
    import sys
    from io import StringIO

    def write_to(out: object, err: object) -> None:
        set_global(sys, "stdout", out)
        set_global(sys, "stderr", err)

    usual, captured = (sys.stdout, sys.stderr), (StringIO(), StringIO())
    request.addfinalizer(lambda: write_to(*usual))
    write_to(*captured)
    return Capture(*captured)


def _patcher(request: Any) -> MonkeyPatch:
    patch = MonkeyPatch()
    request.addfinalizer(patch.undo)
    return patch


def _folder(_: object) -> object:
    from pathlib import Path
    from tempfile import mkdtemp

    return Path(mkdtemp())


def _recorder(request: Any) -> object:
    from .expecting import Recorder

    recorder = Recorder().__enter__()
    request.addfinalizer(lambda: recorder.__exit__(None, None, None))
    return recorder


_MAKERS: dict[str, Callable[[Any], object]] = {
    "capsys": _redirected,
    "doctest_namespace": lambda _: {},
    "monkeypatch": _patcher,
    "recwarn": _recorder,
    "tmp_path": _folder,
}


def standard_fixture(name: str) -> Fixture:
    if name not in _MAKERS:
        not_modelled(f"the fixture {name}, which neither the file nor a conftest.py defines,")
    return Fixture(_MAKERS[name], "session" if name == "doctest_namespace" else "function", None, False, name)
