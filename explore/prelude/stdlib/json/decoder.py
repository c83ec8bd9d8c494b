"""Reading JSON.

Symbolic text is first approximated: it is an error, or any JSON value, which is made as it is read.
That can prove a program for every text, and a failure is replayed on the text that dumps would give.
If neither happens, the search starts again with the parser here, which is exact.
"""

from __future__ import annotations

from _pinaka.native.core import MISSING, assume, not_modelled, note, own_field
from _pinaka.native.formats import some_json
from _pinaka.native.reflection import python_version
from _pinaka.native.text import between, end_of_run, is_known_text, may_approximate, set_admits, some_count, some_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

_SPACE = (False, "  \t\n\r\r", "", True)
_DIGIT = (False, "09", "", True)
_HEX = (False, "09afAF", "", True)
_DEEPEST = 100  # CPython's own limit depends on its build


class _UnlessSet:
    """An attribute that is computed when it is read. Unlike a property, it can be assigned."""

    def __init__(self, compute: Any) -> None:
        self._compute = compute

    def __get__(self, instance: object, owner: object = None) -> Any:
        return self if instance is None else self._compute(instance)


class JSONDecodeError(ValueError):
    def __init__(self, msg: str, doc: str, pos: int) -> None:
        self.msg, self.doc, self.pos = msg, doc, pos
        if type(doc) is str and not is_known_text(doc):  # Counting its lines would take a path for each number.
            self.args = ValueError(f"{msg}").args
        else:
            self.args = ("%s: line %d column %d (char %d)" % (msg, self.lineno, self.colno, pos),)  # noqa: UP031

    @_UnlessSet
    def lineno(self) -> int:
        return 1 + self.doc.count("\n", 0, self.pos)

    @_UnlessSet
    def colno(self) -> int:
        return self.pos - self.doc.rfind("\n", 0, self.pos)


def _some_document(text: str, source: str) -> Any:
    """An approximation of reading text. A counterexample puts its JSON into the input that source is made of."""
    note("JSON text is not nested so deeply, nor has so long an int, that reading it reaches a limit of CPython's")
    if some_count() == 0:
        raise JSONDecodeError(some_text(), text, min(some_count(), len(text)))
    value = some_json(source)
    kinds = (dict, list, str, bool, int, float, type(None))
    openings = ("{{", "[[", '""', "ttff", "--09", "--09NNII", "nn")[kinds.index(type(value))]
    assume(set_admits(text, end_of_run(text, 0, _SPACE), (False, openings, "", True)))
    return value


def _skip(text: str, at: int, members: tuple[bool, str, str, bool]) -> int:
    """Symbolic text takes a path for each length of the run. Positions then stay concrete, and queries easy."""
    if is_known_text(text):
        return end_of_run(text, at, members)
    while set_admits(text, at, members):
        at += 1
    return at


class JSONDecoder:
    def __init__(
        self,
        *,
        object_hook: Any = None,
        parse_float: Any = None,
        parse_int: Any = None,
        parse_constant: Any = None,
        strict: bool = True,
        object_pairs_hook: Any = None,
    ) -> None:
        self.object_hook, self.object_pairs_hook, self.strict = object_hook, object_pairs_hook, strict
        self.parse_float, self.parse_int = parse_float or float, parse_int or int
        # CPython's scanner keeps the options that it was made with.
        self._options = (object_hook, object_pairs_hook, parse_float or None, parse_int or None, parse_constant or None)
        self._strict = bool(strict)

    def decode(self, s: str) -> Any:
        if not isinstance(s, str):
            raise TypeError(f"expected a string, not {type(s).__name__}")
        text = str.__str__(s)
        if type(self) is JSONDecoder and self._options == (None,) * 5 and may_approximate(text):
            return _some_document(text, text)
        for _ in "" if is_known_text(text) else text:  # A path for each length, so that short texts come first.
            pass
        value, end = self.raw_decode(s, idx=_skip(text, 0, _SPACE))
        if (end := _skip(text, end, _SPACE)) != len(text):
            raise JSONDecodeError("Extra data", s, end)
        return value

    def raw_decode(self, s: str, idx: int = 0) -> tuple[Any, int]:
        if type(s) is not str or type(idx) is not int or not 0 <= idx <= len(s):
            not_modelled("raw_decode with these arguments")
        if own_field(self, "scan_once") is not MISSING:
            not_modelled("a JSON scanner of your own")
        parser = _Parser(s, idx, self._strict, self._options)
        return parser.value(0), parser.at


class _Parser:
    def __init__(self, text: str, at: int, strict: bool, options: tuple[Any, ...]) -> None:
        self.text, self.at = text, at
        self.plain = (True, '""\\\\' + "\0\x1f" * strict, "", True)
        self.object_hook, self.pairs_hook, self.parse_float, self.parse_int, self.parse_constant = options

    def fail(self, message: str, at: int = MISSING) -> NoReturn:
        raise JSONDecodeError(message, self.text, self.at if at is MISSING else at)

    def take(self, word: str) -> bool:
        if not self.text.startswith(word, self.at):
            return False
        self.at += len(word)
        return True

    def skip_space(self) -> None:
        self.at = _skip(self.text, self.at, _SPACE)

    def value(self, depth: int) -> Any:
        if depth > _DEEPEST:
            not_modelled("JSON that is nested so deeply")
        if self.take('"'):
            return self.string()
        if self.take("{"):
            pairs = self.items("}", depth)
            if self.pairs_hook is not None:
                return self.pairs_hook(pairs)
            return dict(pairs) if self.object_hook is None else self.object_hook(dict(pairs))
        if self.take("["):
            return self.items("]", depth)
        for word, value in (("null", None), ("true", True), ("false", False)):
            if self.take(word):
                return value
        for word in ("NaN", "Infinity", "-Infinity"):
            if self.take(word):
                return self.constant(word)
        return self.number()

    def constant(self, word: str) -> Any:
        if self.parse_constant is not None:
            return self.parse_constant(word)
        return _NAN if word == "NaN" else float(word)

    def items(self, closing: str, depth: int) -> list[Any]:
        items: list[Any] = []
        self.skip_space()
        if self.take(closing):
            return items
        while True:
            items.append(self.value(depth + 1) if closing == "]" else (self.key(), self.value(depth + 1)))
            self.skip_space()
            if self.take(closing):
                return items
            if not self.take(","):
                self.fail("Expecting ',' delimiter")
            comma = self.at - 1
            self.skip_space()
            if self.text.startswith(closing, self.at) and python_version() >= 13:
                self.fail("Illegal trailing comma before end of " + ("array" if closing == "]" else "object"), comma)

    def key(self) -> str:
        if not self.take('"'):
            self.fail("Expecting property name enclosed in double quotes")
        key = self.string()
        self.skip_space()
        if not self.take(":"):
            self.fail("Expecting ':' delimiter")
        self.skip_space()
        return key

    def number(self) -> Any:
        text, start = self.text, self.at
        self.take("-")
        if not set_admits(text, self.at, _DIGIT):
            self.fail("Expecting value", start)
        whole = end = self.at + 1 if text.startswith("0", self.at) else _skip(text, self.at, _DIGIT)
        is_float = False
        if text.startswith(".", end) & set_admits(text, end + 1, _DIGIT):
            end, is_float = _skip(text, end + 1, _DIGIT), True
        if text.startswith(("e", "E"), end):
            digits = end + 2 if text.startswith(("+", "-"), end + 1) else end + 1
            if set_admits(text, digits, _DIGIT):
                end, is_float = _skip(text, digits, _DIGIT), True
        self.at = end
        if is_float:
            return (self.parse_float or float)(between(text, start, end))
        return (self.parse_int or int)(between(text, start, whole))

    def string(self) -> str:
        opening, result = self.at - 1, ""
        while True:
            start, self.at = self.at, _skip(self.text, self.at, self.plain)
            result += between(self.text, start, self.at)
            if self.take('"'):
                return result
            if self.at < len(self.text) and not self.take("\\"):
                self.fail("Invalid control character at")
            if self.at == len(self.text):
                self.fail("Unterminated string starting at", opening)
            result += self.escape()

    def escape(self) -> str:
        if not self.take("u"):
            place = '"\\/bfnrt'.find(self.text[self.at])
            if place < 0:
                self.fail("Invalid \\escape", self.at - 1)
            self.at += 1
            return '"\\/\b\f\n\r\t'[place]
        unit = self.unit()
        if 0xD800 <= unit < 0xDC00 and self.at + 6 < len(self.text) and self.take("\\u"):
            low = self.unit()
            if 0xDC00 <= low < 0xE000:
                return chr(0x10000 + (unit - 0xD800) * 0x400 + low - 0xDC00)
            self.at -= 6
        return chr(unit)

    def unit(self) -> int:
        digits = self.text[self.at : self.at + 4]
        if self.at + 4 >= len(self.text) or end_of_run(digits, 0, _HEX) < 4:
            self.fail("Invalid \\uXXXX escape", self.at - 1)
        self.at += 4
        return int(digits, 16)


_NAN = float("nan")  # CPython gives one object too
