"""The loops behind split and its kin, whose arguments Go has checked. Each takes a path for each number of parts."""

from collections.abc import Iterable

from _pinaka.iteration import listed
from _pinaka.native.core import MISSING, plain
from _pinaka.native.reflection import python_version
from _pinaka.native.text import between, end_of_line, end_of_space, end_of_word, next_occurrence


def join(self: str, iterable: Iterable[str], /) -> str:
    return self.join(listed(iterable))


def split(self: str, /, sep: str | None = None, maxsplit: int = -1) -> list[str]:
    if sep is None:
        return _words(self, maxsplit)
    parts: list[str] = []
    start = 0
    while len(parts) != maxsplit:
        found, at = next_occurrence(self, sep, start)
        if not found:
            break
        parts.append(between(self, start, at))
        start = at + len(plain(sep))
    parts.append(between(self, start, len(self)))
    return parts


def _words(text: str, maxsplit: int) -> list[str]:
    words: list[str] = []
    start = end_of_space(text, 0)
    while start < len(text):
        stop = len(text) if len(words) == maxsplit else end_of_word(text, start)
        words.append(between(text, start, stop))
        start = end_of_space(text, stop)
    return words


def rsplit(self: str, /, sep: str | None = None, maxsplit: int = -1) -> list[str]:
    mirrored = split(self[::-1], None if sep is None else plain(sep)[::-1], maxsplit)
    return [part[::-1] for part in mirrored[::-1]]


def splitlines(self: str, /, keepends: bool = False) -> list[str]:
    keepends = bool(keepends)
    lines = []
    start = 0
    while start < len(self):
        stop = end_of_line(self, start)
        following = stop + (stop < len(self)) + self.startswith("\r\n", stop)
        lines.append(between(self, start, following if keepends else stop))
        start = following
    return lines


def replace(self: str, old: str, new: str, count: int = MISSING, /, **keywords: int) -> str:
    if keywords:
        if list(keywords) != ["count"] or count is not MISSING or python_version() < 13:
            raise TypeError("replace() takes no such keyword argument")
        return self.replace(old, new, keywords["count"])
    count = -1 if count is MISSING else count
    if plain(old):
        return str.join(new, split(self, old, count))
    if 0 <= count <= len(self):
        return str.join(new, ["", *self[: count - 1], self[count - 1 :]]) if count else self
    return str.join(new, ["", *self, ""])
