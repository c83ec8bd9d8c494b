"""What every stream with content does to it. Bytes travel as their Latin-1 text."""

# pinaka-file: in-c

from __future__ import annotations

from _pinaka.native.text import between, end_of_run, next_occurrence
from _pinaka.operators import choose

_NO_BREAK = (True, "\n\n\r\r", "", False)


class Tape:
    """Text and a position, which may lie past its end."""

    fails_from: int | None = None  # of an input: twice the position past which it fails, plus 1 if it is no text

    def __init__(self, text: str, ending: str = "\n") -> None:
        self.text, self.at = text, 0
        self.ending = ending  # of a line; empty for any of the three

    def take(self, stop: int, limit: int) -> str:
        start = self.at
        if start >= len(self.text):
            return ""
        self.at = choose(limit < 0, stop, min(stop, start + limit))
        return between(self.text, start, self.at)

    def read(self, limit: int) -> str:
        return self.take(len(self.text), limit)

    def read_line(self, limit: int) -> str:
        text = self.text
        if self.at >= len(text):
            return ""
        if self.ending:
            found, stop = next_occurrence(text, self.ending, self.at)
            return self.take(choose(found, stop + len(self.ending), len(text)), limit)
        stop = end_of_run(text, self.at, _NO_BREAK)
        return self.take(stop + (stop < len(text)) + text.startswith("\r\n", stop), limit)

    def write(self, part: str) -> None:
        text, at = self.text, self.at
        if at == len(text):
            self.text = text + part
        elif part:
            self.text = text[:at].ljust(at, "\0") + part + text[at + len(part) :]
        self.at = at + len(part)


def check_newline(newline: object) -> None:
    if newline is not None and not isinstance(newline, str):
        raise TypeError("newline must be str or None")
    if newline not in (None, "", "\n", "\r", "\r\n"):
        raise ValueError("illegal newline value")


def with_line_feeds(text: str) -> str:
    """Universal newlines."""
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
