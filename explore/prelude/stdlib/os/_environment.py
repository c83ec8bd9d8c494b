"""The environment. A variable is drawn when it is first read."""

from __future__ import annotations

from _pinaka.native.classes import may_be_caught
from _pinaka.native.core import MISSING, assume, not_modelled, note, plain
from _pinaka.native.outside import (
    is_concrete_run,
    is_importing,
    may_remember,
    outside_call,
    outside_result,
    outside_text,
    outside_value,
    recalls_world,
    unseen_calls,
)
from _pinaka.native.paths import reads_setting
from _pinaka.native.text import is_known_text
from _world import SYSTEM_TEXT, refuse
from _world.postponed import import_order, settle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any


def _checked(text: object) -> str:
    if not isinstance(text, str):
        raise TypeError(f"str expected, not {type(text).__name__}")
    return plain(text)  # type: ignore[no-any-return]


_READERS = "get", "copy", "keys", "values", "items"


# pinaka: inexact-class immutable
class _Environ:
    """It counts as immutable, since whatever earlier or skipped code may have put into it can also be drawn."""

    __module__ = "os"
    __hash__ = None  # type: ignore[assignment]

    def __init__(self) -> None:
        self._drawn: dict[str, str | None] = {}
        self._rest: dict[str, str] | None = None  # all the others, once they have been asked for
        self._written: dict[str, str | None] = {}
        self._defaults: dict[str, str] = {}  # what the import has given to setdefault
        self._required: set[str] = set()  # without which the import fails
        self._imported: set[str] = set()  # which the import has written last
        self._stamps: dict[str, int] = {}

    def _at_start(self, name: str) -> str | None:
        if name in self._drawn:
            return self._drawn[name]
        if self._rest is not None:
            return self._rest.get(name)
        outside_call("os.environ.get({})", name)
        note("the environment holds valid UTF-8")
        value = None
        if outside_value(bool):
            assume((name != "") & ("=" not in name) & ("\0" not in name))
            value = outside_text(SYSTEM_TEXT)
        elif name in self._required and name not in self._defaults:
            assume(False)
        if may_remember(name):
            self._drawn[name] = value
        return outside_result(value)

    def _read(self, key: object) -> str | None:
        name = _checked(key)
        if import_order() and (name in self._written or name in self._defaults):
            not_modelled("a variable of the environment that is both changed and read during the import")
        if name in self._imported or name in self._defaults:
            reads_setting("os.environ", ("environ", "putenv", "unsetenv"), _READERS)
        if is_known_text(name) and not import_order():
            recalls_world(self._stamps.setdefault(name, unseen_calls()))
        if name in self._written:
            return self._written[name]
        value = self._at_start(name)
        settle(name)
        return self._defaults.get(name) if value is None else value

    def _write(self, name: str, value: str | None) -> None:
        if import_order():
            not_modelled("a change to the environment during the import")
        if is_importing():
            self._imported.add(name)
        else:
            self._imported.discard(name)
            if is_known_text(name):
                self._stamps[name] = unseen_calls()
            outside_call("os.putenv({}, {})", name, value)
        if value is not None and (name == "") | ("=" in name) | ("\0" in name) | ("\0" in value):
            refuse(ValueError("illegal environment variable"), "ValueError('illegal environment variable')")
        self._written[name] = value

    def copy(self) -> dict[str, str]:
        if import_order():
            not_modelled("the whole environment during the import")
        if self._rest is None:
            outside_call("os.environ.copy()")
            self._rest = outside_result(outside_value(dict[str, str]))
            for name, text in self._rest.items() if is_concrete_run() else ():
                assume(name.isidentifier() and name not in self._drawn and text.isprintable())
        whole = self._rest.copy()
        for name, value in self._drawn.items():
            _put(whole, name, value)
        for name, value in self._defaults.items():
            whole.setdefault(name, value)
        for name, value in self._written.items():
            _put(whole, name, value)
        return whole

    def get(self, key: str, default: object = None) -> Any:
        value = self._read(key)
        return default if value is None else value

    def __getitem__(self, key: str) -> str:
        if is_importing() and _checked(key) not in self._written and not may_be_caught():
            self._required.add(key)  # so much is known, though the read below is cut
        value = self._read(key)
        if value is None:
            raise KeyError(key)
        return value

    def __contains__(self, key: object) -> bool:
        return self._read(key) is not None

    def __setitem__(self, key: str, value: str) -> None:
        self._write(_checked(key), _checked(value))

    def __delitem__(self, key: str) -> None:
        self.pop(key)

    def pop(self, key: str, default: object = MISSING) -> Any:
        value = self._read(key)
        if value is None and default is MISSING:
            raise KeyError(key)
        self._write(_checked(key), None)
        return default if value is None else value

    def setdefault(self, key: str, value: str) -> str:
        if is_importing() and _checked(key) not in self._written:
            self._defaults.setdefault(key, _checked(value))  # so much is known, though the read below is cut
        if key not in self:
            self[key] = value
        return self[key]

    def update(self, other: Any = (), /, **more: str) -> None:
        for key, value in dict(other, **more).items():
            self[key] = value

    def __iter__(self) -> Iterator[str]:
        return iter(self.copy())

    def __len__(self) -> int:
        return len(self.copy())

    def keys(self) -> Any:
        return self.copy().keys()

    def values(self) -> Any:
        return self.copy().values()

    def items(self) -> Any:
        return self.copy().items()

    def __or__(self, other: dict[str, str]) -> dict[str, str]:
        return self.copy() | other

    def __ror__(self, other: dict[str, str]) -> dict[str, str]:
        return other | self.copy()

    def __ior__(self, other: Any) -> _Environ:  # type: ignore[misc]
        self.update(other)
        return self

    def __eq__(self, other: object) -> bool:
        return other is self or self.copy() == other

    def __repr__(self) -> str:
        return f"environ({self.copy()!r})"


def _put(table: dict[str, str], name: str, value: str | None) -> None:
    if value is None:
        table.pop(name, None)
    else:
        table[name] = value


environ = _Environ()


def getenv(key: str, default: object = None) -> Any:
    return environ.get(key, default)
