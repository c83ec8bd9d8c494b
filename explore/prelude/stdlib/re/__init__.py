"""Regular expressions with patterns that are concrete and text that may be symbolic. Bytes are matched as Latin-1."""

from __future__ import annotations

from _pinaka.binary import is_buffer
from _pinaka.native.classes import opaque
from _pinaka.native.core import MISSING, lookup, make_alias, not_modelled
from _pinaka.native.text import (
    between,
    bytes_like,
    concretized,
    end_of_run,
    is_known_text,
    is_rough,
    latin1,
    may_approximate,
    over_alphabet,
    promise_group,
    some_count,
    some_parts,
    some_text,
)
from _pinaka.operators import as_index, as_size
from _pinaka.read_only import mappingproxy

from ._engine import execute
from ._flags import RegexFlag
from ._symbolic import find
from ._syntax import OCTAL, Parser, control, error, octal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

NOFLAG = RegexFlag.NOFLAG
ASCII, IGNORECASE, LOCALE, UNICODE, MULTILINE, DOTALL, VERBOSE, TEMPLATE, DEBUG = RegexFlag
A, I, L, U, M, S, X, T = ASCII, IGNORECASE, LOCALE, UNICODE, MULTILINE, DOTALL, VERBOSE, TEMPLATE  # noqa: E741


def _unchanging(string: Any) -> Any:
    if type(string) is bytearray:
        not_modelled("a bytearray that may change between its matches")
    return string


class _Immutable:
    def __class_getitem__(cls, key: object) -> Any:
        return make_alias(cls, key)

    def __copy__(self) -> Any:
        return self

    def __deepcopy__(self, memo: object, /) -> Any:
        return self


# pinaka: in-c final
class Match(_Immutable):
    __iter__ = None  # in spite of __getitem__

    def __init__(self, pattern: Pattern, string: str, marks: Sequence[int], pos: int, endpos: int) -> None:
        self.re = pattern
        self.string = string
        self.pos, self.endpos = pos, endpos
        self._marks = marks
        self._is_approximate = False

    def __bool__(self) -> bool:
        return True

    def _number(self, group: Any) -> int:
        if lookup(type(group), "__index__") is not MISSING:
            number = as_index(group)
        else:
            names = self.re._parsed.names
            number = names.get(group, -1) if names else -1
        if not 0 <= number <= self.re.groups:
            raise IndexError("no such group")
        return number

    def span(self, group: Any = 0, /) -> tuple[int, int]:
        number = self._number(group)
        return self._marks[2 * number], self._marks[2 * number + 1]

    def start(self, group: Any = 0, /) -> int:
        return self.span(group)[0]

    def end(self, group: Any = 0, /) -> int:
        return self.span(group)[1]

    def _text(self, group: Any, default: Any = None) -> Any:
        number = self._number(group)
        start, stop = self._marks[2 * number], self._marks[2 * number + 1]
        text = self.re._subject(self.string)
        if self.re._of_bytes and stop > len(text):
            not_modelled("a match in a bytearray that has shrunk since")
        if stop < 0:
            return default
        if self._is_approximate:
            promise_group(between(text, start, stop), self.re._parsed.whole.code, number)
        if is_rough() and not self.re._of_bytes:
            return over_alphabet(between(text, start, stop), self.re._parsed.whole.code, number)
        return self.re._part(text, start, stop)

    def __getitem__(self, group: Any, /) -> Any:
        return self._text(group)

    def group(self, *groups: Any) -> Any:
        return tuple([self[group] for group in groups]) if len(groups) > 1 else self[groups[0] if groups else 0]

    def groups(self, default: Any = None) -> tuple[Any, ...]:
        return tuple([self._text(group, default) for group in range(1, self.re.groups + 1)])

    def groupdict(self, default: Any = None) -> dict[str, Any]:
        return {name: self._text(name, default) for name in self.re._parsed.names}

    @property
    def lastindex(self) -> int | None:
        return self._marks[-1] if self._marks[-1] > 0 else None

    @property
    def lastgroup(self) -> str | None:
        return {number: name for name, number in self.re._parsed.names.items()}.get(self._marks[-1])

    @property
    def regs(self) -> tuple[tuple[int, int], ...]:
        return tuple([self.span(group) for group in range(self.re.groups + 1)])

    def __repr__(self) -> str:
        return f"<re.Match object; span={self.span()}, match={self[0]!r:.50}>"

    def expand(self, template: Any) -> Any:
        return self._fill(self.re._template(template))

    def _fill(self, parts: list[str | int]) -> Any:
        empty, literal = self.re._empty, self.re._result
        return empty.join([literal(part) if isinstance(part, str) else self._text(part, empty) for part in parts])


# pinaka: in-c final immutable cached-by=pattern
class Pattern(_Immutable):
    def __init__(self, pattern: str | bytes, flags: int) -> None:
        self._of_bytes = isinstance(pattern, bytes)
        self._empty: Any = b"" if self._of_bytes else ""
        self._parsed = Parser(concretized(self._subject(pattern), "a symbolic pattern"), flags, self._of_bytes)
        self.pattern = pattern if type(pattern) is type(self._empty) else opaque("a pattern of a subclass")
        self.flags = self._parsed.flags
        self.groups = len(self._parsed.widths) - 1

    @property
    def groupindex(self) -> Any:
        return mappingproxy(self._parsed.names) if self._parsed.names else {}

    def __eq__(self, other: object) -> Any:
        if not isinstance(other, Pattern):
            return NotImplemented
        return self.pattern == other.pattern and self.flags == other.flags

    def __repr__(self) -> str:
        names = "IGNORECASE LOCALE MULTILINE DOTALL UNICODE VERBOSE DEBUG ASCII".split()
        flags = "|".join([f"re.{name}" for bit, name in enumerate(names) if self.flags >> bit + 1 & 1 and bit != 4])
        return f"re.compile({self.pattern!r:.200}{', ' if flags else ''}{flags})"

    def __hash__(self) -> int:
        return hash((self.pattern, self.flags))

    def _subject(self, string: Any) -> str:
        if not self._of_bytes:
            if not isinstance(string, str):
                raise TypeError(f"expected string, got '{type(string).__name__}'")
            return str.__str__(string)
        if is_buffer(string) and type(string) not in (bytes, bytearray, memoryview):
            not_modelled(f"a '{type(string).__name__}' with a pattern of bytes")
        return latin1(string)

    def _result(self, text: str) -> Any:
        return bytes_like(b"", text) if self._of_bytes else text

    def _part(self, text: str, start: int, stop: int) -> Any:
        return self._result(between(text, start, stop))

    def _may_approximate(self, text: str) -> bool:
        return not self._of_bytes and may_approximate(text)

    def _window(self, string: Any, pos: int, endpos: int) -> tuple[str, int]:
        text = self._subject(string)
        start = min(max(as_size(pos), 0), len(text))
        if endpos is not MISSING:
            text = text[: max(as_size(endpos), 0)]
            if start > len(text):
                not_modelled("a match whose endpos lies before its pos")
        return text, start

    def _find(self, string: str, text: str, start: int, least_end: int, anchored: bool) -> Match | None:
        pos, code = start, self._parsed.whole.code
        anchored = anchored or len(code) > 0 and code[0][:2] == ("at", "^")
        if not is_known_text(text):
            marks, is_approximate = find(self._parsed, text, start, least_end, anchored)
            if marks is None:
                return None
            match = Match(self, string, marks, pos, len(text))
            # A bytearray may change before its groups are read, and then they keep no promise.
            match._is_approximate = is_approximate and isinstance(string, (str, bytes))
            return match
        while start + self._parsed.whole.least <= len(text):
            found = execute(code, text, start, self._parsed.blank_marks(), least_end)
            if found is not None:
                return Match(self, string, [start, found[0], *found[1][2:]], pos, len(text))
            if anchored:
                break
            start += 1
        return None

    def match(self, string: str, pos: int = 0, endpos: int = MISSING) -> Match | None:
        text, start = self._window(string, pos, endpos)
        return self._find(string, text, start, 0, True)

    def fullmatch(self, string: str, pos: int = 0, endpos: int = MISSING) -> Match | None:
        text, start = self._window(string, pos, endpos)
        return self._find(string, text, start, len(text), True)

    def search(self, string: str, pos: int = 0, endpos: int = MISSING) -> Match | None:
        text, start = self._window(string, pos, endpos)
        return self._find(string, text, start, 0, False)

    def finditer(self, string: str, pos: int = 0, endpos: int = MISSING) -> Iterator[Match]:
        text, start = self._window(string, pos, endpos)
        return self._matches(_unchanging(string), text, start, 0)

    def _matches(self, string: str, text: str, start: int, most: int) -> Iterator[Match]:
        """Each match in turn, or the first few if most is not 0. No two empty ones share a place."""
        pos, least_end, count = start, 0, 0
        while most == 0 or count < most:
            found = self._find(string, text, start, least_end, False)
            if found is None:
                return
            found.pos, start = pos, found.end()
            least_end, count = start + (found.start() == start), count + 1
            yield found

    def scanner(self, string: str, pos: int = 0, endpos: int = MISSING) -> SRE_Scanner:
        return SRE_Scanner(self, _unchanging(string), *self._window(string, pos, endpos))

    def findall(self, string: str, pos: int = 0, endpos: int = MISSING) -> list[Any]:
        matches = self._matches(string, *self._window(string, pos, endpos), 0)
        if self.groups == 0 and self._may_approximate(text := self._subject(string)):
            least = self._parsed.whole.least
            return some_parts(text, min(some_count(), len(text) // least if least else 2 * len(text) + 1), least)
        if self.groups > 1:
            return [found.groups(self._empty) for found in matches]
        return [found._text(self.groups, self._empty) for found in matches]

    def split(self, string: str, maxsplit: int = 0) -> list[Any]:
        text, most = self._subject(string), as_size(maxsplit)
        if self.groups == 0 and self._may_approximate(text):
            return some_parts(text, 1 + min(some_count(), 2 * len(text) + 1), 0)
        parts = []
        start = 0
        for found in self._matches(string, text, 0, most):
            parts += [self._part(text, start, found.start()), *found.groups()]
            start = found.end()
        return [*parts, self._part(text, start, len(text))]

    def sub(self, repl: Any, string: str, count: int = 0) -> str:
        return self.subn(repl, string, count)[0]

    def subn(self, repl: Any, string: str, count: int = 0) -> tuple[str, int]:
        most = as_size(count)
        # Text for a pattern of bytes does no harm until there is a match.
        is_foreign = isinstance(repl, str) and not isinstance(self._empty, str) and repl.isascii()
        template = None if callable(repl) else self._template(repl.encode() if is_foreign else repl)
        text = self._subject(_unchanging(string) if template is None else string)
        if template is not None and not is_foreign and self._may_approximate(text):
            return some_text(), some_count()
        parts = []
        start = 0
        for found in self._matches(string, text, 0, most):
            if is_foreign:
                not_modelled("a replacement of another class than the pattern")
            replacement = repl(found) if template is None else found._fill(template)
            parts += [self._part(text, start, found.start()), self._empty if replacement is None else replacement]
            start = found.end()
        return self._empty.join([*parts, self._part(text, start, len(text))]), len(parts) // 2

    def _template(self, replacement: Any) -> list[str | int]:
        """The text and the numbers of groups that a replacement is made of."""
        if not isinstance(replacement, type(self._empty)):
            not_modelled("a replacement of another class than the pattern")
        rest = self._subject(replacement)
        if "\\" not in rest:
            return [rest]
        parts: list[str | int] = []
        rest = concretized(rest, "a symbolic replacement with a backslash")
        while "\\" in rest:
            literal, _, rest = rest.partition("\\")
            part, rest = self._escape(rest[:1], rest[1:])
            parts += [literal, part]
        return [*parts, rest]

    def _escape(self, letter: str, rest: str) -> tuple[str | int, str]:
        if letter == "g" and rest.startswith("<") and ">" in rest:
            name, _, rest = rest[1:].partition(">")
        elif (size := end_of_run(letter + rest[:2], 0, OCTAL)) == 3 or letter == "0":
            return octal(letter + rest[: size - 1]), rest[size - 1 :]
        elif "1" <= letter <= "9":
            name, rest = (letter + rest[0], rest[1:]) if "0" <= rest[:1] <= "9" else (letter, rest)
        elif letter == "b" or letter and control(letter):
            return control(letter) or "\b", rest
        elif not letter or letter.isascii() and letter.isalpha():
            raise error(f"bad escape \\{letter}")
        else:
            return "\\" + letter, rest
        if name.isidentifier() and (name.isascii() or not self._of_bytes):
            if name not in self._parsed.names:
                raise IndexError(f"unknown group name {name!r}")
            return self._parsed.names[name], rest
        if not (name.isascii() and name.isdecimal() and int(name) <= self.groups):
            raise error(f"invalid group reference {name}")
        return int(name), rest


# pinaka: in-c final
class SRE_Scanner:
    """Each match starts where the last one ended. After a failure there are no more."""

    def __init__(self, pattern: Pattern, string: str, text: str, start: int) -> None:
        self.pattern = pattern
        self._string, self._text, self._pos = string, text, start
        self._next: tuple[int, int] | None = start, 0

    def _advance(self, anchored: bool) -> Match | None:
        found = self._next and self.pattern._find(self._string, self._text, *self._next, anchored)
        self._next = None
        if found:
            found.pos, self._next = self._pos, (found.end(), found.end() + (found.start() == found.end()))
        return found

    def match(self) -> Match | None:
        return self._advance(True)

    def search(self) -> Match | None:
        return self._advance(False)


class Scanner:
    """Splits text into tokens, by the first pattern of the lexicon that matches."""

    def __init__(self, lexicon: Any, flags: int = 0) -> None:
        self.lexicon = lexicon
        if flags & (IGNORECASE | LOCALE | UNICODE | ASCII):
            not_modelled("a Scanner with these flags")
        # CPython does not give these patterns the flag UNICODE.
        self._patterns = tuple([compile(phrase, flags | ASCII) for phrase, _ in lexicon])
        for pattern in self._patterns:
            if pattern.groups or pattern.flags != flags | ASCII or pattern._of_bytes:
                not_modelled("a Scanner whose patterns have groups or flags, or are bytes,")

    def scan(self, string: str) -> tuple[list[Any], str]:
        tokens, at = [], 0
        while True:
            for number, pattern in enumerate(self._patterns):
                if found := pattern.match(string, at):
                    action = self.lexicon[number][1]
                    break
            else:
                break
            if found.end() == at:
                break
            if callable(action):
                self.match = opaque("the match of a Scanner")
                action = action(self, found[0])
            tokens += [] if action is None else [action]
            at = found.end()
        return tokens, string[at:]


def purge() -> None:
    pass


def compile(pattern: Any, flags: int = 0) -> Pattern:
    if isinstance(pattern, Pattern):
        if flags:
            raise ValueError("cannot process flags argument with a compiled pattern")
        return pattern
    if not isinstance(pattern, (str, bytes)):
        raise TypeError("first argument must be string or compiled pattern")
    if not isinstance(flags, int):
        raise TypeError(f"the flags must be an int, not {type(flags).__name__}")
    return Pattern(pattern, as_index(flags))


def match(pattern: Any, string: str, flags: int = 0) -> Match | None:
    return compile(pattern, flags).match(string)


def fullmatch(pattern: Any, string: str, flags: int = 0) -> Match | None:
    return compile(pattern, flags).fullmatch(string)


def search(pattern: Any, string: str, flags: int = 0) -> Match | None:
    return compile(pattern, flags).search(string)


def finditer(pattern: Any, string: str, flags: int = 0) -> Iterator[Match]:
    return compile(pattern, flags).finditer(string)


def findall(pattern: Any, string: str, flags: int = 0) -> list[Any]:
    return compile(pattern, flags).findall(string)


def split(pattern: Any, string: str, maxsplit: int = 0, flags: int = 0) -> list[Any]:
    return compile(pattern, flags).split(string, maxsplit)


def sub(pattern: Any, repl: Any, string: str, count: int = 0, flags: int = 0) -> str:
    return compile(pattern, flags).sub(repl, string, count)


def subn(pattern: Any, repl: Any, string: str, count: int = 0, flags: int = 0) -> tuple[str, int]:
    return compile(pattern, flags).subn(repl, string, count)


def escape(pattern: Any) -> Any:
    if type(pattern) is bytes:
        return bytes_like(b"", escape(latin1(pattern)))
    if not isinstance(pattern, str):
        not_modelled("re.escape on what is neither str nor bytes")
    return "".join(["\\" * (character in "\t\n\v\f\r #$&()*+-.?[\\]^{|}~") + character for character in pattern])
