"""Functions with too many paths for any but a rough attempt."""

import re
from collections.abc import Iterator

_RELEASE = re.compile(r"(\d+(?:\.\d+)*)(?:-(a|b)(\d+)?)?(?:\+(\w+))?")


class _Record:
    def __init__(self, text: str) -> None:
        self.a = _number_after("a", text)
        self.b = _number_after("b", text)
        self.c = _number_after("c", text)
        self.d = _number_after("d", text)
        self.e = _number_after("e", text)


def _number_after(letter: str, text: str) -> int | None:
    return text.find(letter) if letter in text else None


def _decorated(text: str, flags: int) -> str:
    if flags % 2:
        text += "!"
    if flags % 3:
        text = text.upper()
    if flags % 5:
        text = f"<{text}>"
    if flags % 7:
        text = ", ".join([part.strip() for part in text.split(";")])
    return text


def text_that_is_only_returned(text: str, a: int, b: int, c: int, d: int, e: int) -> str:
    text = _decorated(text, a)
    text = _decorated(text, b)
    text = _decorated(text, c)
    text = _decorated(text, d)
    return _decorated(text, e)


def fields_that_are_only_stored(a: str, b: str, c: str, d: str) -> object:
    first = _Record(a)
    second = _Record(b)
    third = _Record(c)
    return first, second, third, _Record(d)


def a_field_that_is_read_later(text: str) -> int:
    record = _Record(text)
    return 0 if record.a is None else record.a + 1


def signs_outlive_a_join(text: str, a: int, b: int) -> str:
    width = 1
    if a > 0:
        width += a
    text = _decorated("x" + text, b)
    return text * (100 // width)


def groups_are_numerals(text: str) -> object:
    if match := _RELEASE.fullmatch(text):
        release = tuple(int(part) for part in match[1].split("."))
        return release, int(match[3] or 0), (match[4] or "").lower()
    return None


def digits_of_a_group_are_decimal(text: str) -> object:
    match = re.fullmatch(r"[a-z]*-([a-z0-9.]*)|([0-9]*)", text)
    if match is None:
        return None
    label = match[1] or match[2] or ""
    return [int(part) if part.isdigit() else part for part in label.split(".")]


def a_hash_of_any_length(numbers: tuple[int, ...]) -> int:
    return hash((0, numbers))


def a_limited_split(text: str) -> str:
    if "@" not in text:
        return text
    _, host = text.rsplit("@", 1)
    return host


def items_that_are_only_yielded(texts: list[str]) -> Iterator[object]:
    for text in texts:
        yield _Record(text)
