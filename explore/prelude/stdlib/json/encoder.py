"""Writing JSON. The text of a symbolic string or number is worked out only when it is read."""

# pinaka-file: interruptible

from __future__ import annotations

from _pinaka.native.core import not_modelled, plain, same_object
from _pinaka.native.formats import json_string
from _pinaka.native.numbers import is_finite, is_nan
from _pinaka.native.text import join_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_DEEPEST = 100  # CPython's own limit depends on its build and on the options


class JSONEncoder:
    item_separator = ", "
    key_separator = ": "

    def __init__(
        self,
        *,
        skipkeys: bool = False,
        ensure_ascii: bool = True,
        check_circular: bool = True,
        allow_nan: bool = True,
        sort_keys: bool = False,
        indent: Any = None,
        separators: Any = None,
        default: Any = None,
    ) -> None:
        self.skipkeys, self.sort_keys, self.indent = skipkeys, sort_keys, indent
        self.ensure_ascii, self.check_circular, self.allow_nan = ensure_ascii, check_circular, allow_nan
        if default is not None:
            self.default = default  # type: ignore[method-assign]
        if separators is None and indent is not None:
            separators = ",", self.key_separator
        if separators is not None:
            self.item_separator, self.key_separator = separators

    def default(self, o: Any) -> Any:
        raise TypeError(f"Object of type {type(o).__name__} is not JSON serializable")

    def encode(self, o: Any) -> str:
        if isinstance(o, str):
            return encode_basestring_ascii(o) if self.ensure_ascii else encode_basestring(o)
        return join_text(*self.iterencode(o, _one_shot=True))

    def iterencode(self, o: Any, _one_shot: bool = False) -> Iterator[str]:
        chunks = _Writer(self).chunks(o, (), 0, "")
        return iter([join_text(*chunks)]) if _one_shot and self.indent is None else chunks


def encode_basestring(s: str, /) -> str:
    return json_string(str.__str__(s), False)


def encode_basestring_ascii(s: str, /) -> str:
    return json_string(str.__str__(s), True)


class _Writer:
    def __init__(self, options: JSONEncoder) -> None:
        self.options = options
        self.only_ascii = True if options.ensure_ascii else False
        indent = options.indent
        self.indent = indent if indent is None or isinstance(indent, str) else " " * indent
        if type(options.item_separator) is not str or type(options.key_separator) is not str:
            not_modelled("separators of JSON that are no strings")

    def scalar(self, value: Any) -> str | None:
        if value is None:
            return "null"
        if isinstance(value, bool):
            return "true" if value else "false"
        if isinstance(value, int):
            return int.__repr__(value)
        if not isinstance(value, float):
            return None
        x = plain(value)
        if is_finite(x):
            return repr(x)
        if not self.options.allow_nan:
            raise ValueError("Out of range float values are not JSON compliant")
        return "NaN" if is_nan(x) else "Infinity" if x > 0 else "-Infinity"

    def chunks(self, value: Any, enclosing: tuple[Any, ...], level: int, lead: str) -> Iterator[str]:
        """The pieces that CPython yields. A scalar in a list shares one with the lead before it."""
        text = json_string(str.__str__(value), self.only_ascii) if isinstance(value, str) else self.scalar(value)
        if text is not None:
            yield lead + text
            return
        if lead:
            yield lead
        if len(enclosing) > _DEEPEST:
            not_modelled("JSON that is nested so deeply")
        if self.options.check_circular and any([same_object(value, outer) for outer in enclosing]):
            raise ValueError("Circular reference detected")
        enclosing += (value,)
        if not isinstance(value, (list, tuple, dict)):
            yield from self.chunks(self.options.default(value), enclosing, level, "")
        elif not value:
            yield "{}" if isinstance(value, dict) else "[]"
        else:
            yield from (self.members if isinstance(value, dict) else self.items)(value, enclosing, level + 1)
            if self.indent is not None:
                yield self.line_break(level)
            yield "}" if isinstance(value, dict) else "]"

    def line_break(self, level: int) -> str:
        return "" if self.indent is None else "\n" + self.indent * level

    def items(self, values: Any, enclosing: tuple[Any, ...], level: int) -> Iterator[str]:
        lead = "[" + self.line_break(level)
        for value in values:
            yield from self.chunks(value, enclosing, level, lead)
            lead = self.options.item_separator + self.line_break(level)

    def members(self, table: Any, enclosing: tuple[Any, ...], level: int) -> Iterator[str]:
        yield "{"
        if self.indent is not None:
            yield self.line_break(level)
        written = False
        for key, value in sorted(table.items()) if self.options.sort_keys else table.items():
            name = str.__str__(key) if isinstance(key, str) else self.scalar(key)
            if name is None and self.options.skipkeys:
                continue
            if name is None:
                raise TypeError(f"keys must be str, int, float, bool or None, not {type(key).__name__}")
            if written:
                yield self.options.item_separator + self.line_break(level)
            written = True
            yield json_string(name, self.only_ascii)
            yield self.options.key_separator
            yield from self.chunks(value, enclosing, level, "")
