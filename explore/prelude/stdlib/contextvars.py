"""Context variables in the one context of a program without tasks. Copying a context is not modelled."""

# pinaka-file: in-c

from __future__ import annotations

from _pinaka.native.core import MISSING, make_alias, not_modelled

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
        self._var, self._old, self._used = var, old, False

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


class ContextVar:
    def __init__(self, name: str, /, *, default: object = MISSING) -> None:
        if not isinstance(name, str):
            raise TypeError("context variable name must be a str")
        self._name, self._default, self._value = name, default, MISSING

    def __init_subclass__(cls) -> None:
        raise TypeError("type '_contextvars.ContextVar' is not an acceptable base type")

    def __class_getitem__(cls, key: object) -> Any:
        return make_alias(cls, key)

    @property
    def name(self) -> str:
        return self._name

    def get(self, default: object = MISSING, /) -> Any:
        for value in (self._value, default, self._default):
            if value is not MISSING:
                return value
        raise LookupError(self)

    def set(self, value: object, /) -> Token:
        token = Token(self, self._value)
        self._value = value
        return token

    def reset(self, token: Token, /) -> None:
        if not isinstance(token, Token):
            raise TypeError("expected an instance of Token")
        if token._used:
            raise RuntimeError("the token has already been used once")
        if token.var is not self:
            raise ValueError("the token was created by a different ContextVar")
        self._value, token._used = token._old, True

    def __repr__(self) -> str:
        not_modelled("the text of a ContextVar")
