"""Context variables, of which each thread and each task has its own values. Copying a context is not modelled."""

# pinaka-file: in-c

from __future__ import annotations

from _pinaka.native.core import MISSING, make_alias, not_modelled
from _pinaka.native.threads import event_loop_run, thread_own

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


# pinaka: final inexact-class
class _NoValue:
    def __repr__(self) -> str:
        return "<Token.MISSING>"


# pinaka: final
class Token:
    __hash__ = None  # type: ignore[assignment]
    MISSING = _NoValue()

    def __init__(self, var: ContextVar, old: object) -> None:
        self._var, self._old, self._used, self._context = var, old, False, _context()

    def __class_getitem__(cls, key: object) -> Any:
        return make_alias(cls, key)

    @property
    def var(self) -> ContextVar:
        return self._var

    @property
    def old_value(self) -> object:
        return Token.MISSING if self._old is MISSING else self._old

    def __repr__(self) -> str:
        not_modelled("the text of a Token")


def _context() -> Any:
    """Gives the dict of what the running task or thread has set. The main thread's own values are in the variables."""
    run, own = event_loop_run(), thread_own()
    if run is not None and run.context is not None:
        return run.context
    return None if own is None else own.context


def _read(var: ContextVar) -> Any:
    context = _context()
    if context is not None and var._key in context:
        return context[var._key]
    return var._value if thread_own() is None else MISSING


def _write(var: ContextVar, value: object) -> None:
    context, own = _context(), thread_own()
    if own is not None and own.thread is None and context is own.context:
        not_modelled("setting a ContextVar in a pool, which may give a task any of its threads,")
    if context is None:
        var._value = value
    else:
        context[var._key] = value


class ContextVar:
    def __init__(self, name: str, /, *, default: object = MISSING) -> None:
        if not isinstance(name, str):
            raise TypeError("context variable name must be a str")
        self._name, self._default, self._value, self._key = name, default, MISSING, object()

    def __init_subclass__(cls) -> None:
        raise TypeError("type '_contextvars.ContextVar' is not an acceptable base type")

    def __class_getitem__(cls, key: object) -> Any:
        return make_alias(cls, key)

    @property
    def name(self) -> str:
        return self._name

    def get(self, default: object = MISSING, /) -> Any:
        for value in (_read(self), default, self._default):
            if value is not MISSING:
                return value
        raise LookupError(self)

    def set(self, value: object, /) -> Token:
        token = Token(self, _read(self))
        _write(self, value)
        return token

    def reset(self, token: Token, /) -> None:
        if not isinstance(token, Token):
            raise TypeError("expected an instance of Token")
        if token._used:
            raise RuntimeError("the token has already been used once")
        if token.var is not self:
            raise ValueError("the token was created by a different ContextVar")
        if token._context is not _context():
            not_modelled("resetting a ContextVar in another context")
        _write(self, token._old)
        token._used = True

    def __repr__(self) -> str:
        not_modelled("the text of a ContextVar")
