"""The strategies of strings and bytes. An alphabet is a list of ranges, each as its first and last code point."""

from __future__ import annotations

from _pinaka.native.core import assume, not_modelled
from _pinaka.native.testing import draw_from

from ._collections import are_sizes, lists
from ._core import SearchStrategy, domain_of, invalid, of_domain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Ranges = list[tuple[int, int]]

_LAST = 0x10FFFF
_SURROGATES = (0xD800, 0xDFFF)
_CODEC_ENDS = {None: _LAST, "ascii": 0x7F, "latin-1": 0xFF, "latin1": 0xFF, "utf-8": _LAST, "utf8": _LAST}
_STABLE_CATEGORIES = {"Cs": [_SURROGATES], "Cc": [(0, 0x1F), (0x7F, 0x9F)]}  # no version of Unicode changes these
_MOST_LOOKED_UP = 0x300


def _without(ranges: Ranges, gaps: Ranges) -> Ranges:
    for start, end in gaps:
        parts = [part for low, high in ranges for part in ((low, min(high, start - 1)), (max(low, end + 1), high))]
        ranges = [(low, high) for low, high in parts if low <= high]
    return ranges


def _joined(ranges: Ranges) -> Ranges:
    joined: Ranges = []
    for low, high in sorted(ranges):
        if joined and low <= joined[-1][1] + 1:
            joined[-1] = joined[-1][0], max(high, joined[-1][1])
        else:
            joined.append((low, high))
    return joined


def _each(characters: Any) -> Ranges:
    return [(ord(character), ord(character)) for character in characters or ""]


def _over(ranges: Ranges, least: int, most: int | None) -> SearchStrategy:
    if not ranges:
        return invalid("text") if least else SearchStrategy(lambda: "")
    return of_domain("text", tuple([end for both in _joined(ranges) for end in both]), least, most)


def characters(
    *,
    codec: str | None = None,
    min_codepoint: int | None = None,
    max_codepoint: int | None = None,
    categories: Any = None,
    exclude_categories: Any = None,
    exclude_characters: Any = None,
    include_characters: Any = None,
    blacklist_categories: Any = None,
    whitelist_categories: Any = None,
    blacklist_characters: Any = None,
    whitelist_characters: Any = None,
) -> SearchStrategy:
    wanted = whitelist_categories if categories is None else categories
    unwanted = tuple(exclude_categories or blacklist_categories or ())
    added = _each(include_characters or whitelist_characters)
    if codec not in _CODEC_ENDS or (wanted is not None and unwanted):
        return invalid("characters")
    low, high = min_codepoint or 0, min(_CODEC_ENDS[codec], _LAST if max_codepoint is None else max_codepoint)
    gaps = _each(exclude_characters or blacklist_characters) + ([_SURROGATES] if codec else [])
    gaps += [gap for name in unwanted for gap in _STABLE_CATEGORIES.get(name, [])]
    ranges = _without([(low, high)] if low <= high else [], gaps)
    if wanted is None and all([name in _STABLE_CATEGORIES for name in unwanted]):
        return _over(ranges + added, 1, 1)

    def is_admitted(character: str) -> bool:
        from unicodedata import category

        name = category(character)
        is_named = name.startswith(unwanted if wanted is None else tuple(wanted))
        return is_named != (wanted is None) or (ord(character), ord(character)) in added

    if high - low > _MOST_LOOKED_UP:
        return _over(ranges + added, 1, 1).filter(is_admitted)
    points = [point for first, last in ranges for point in range(first, last + 1) if is_admitted(chr(point))]
    return _over([(point, point) for point in points] + added, 1, 1)


def _ranges_of(domain: Any) -> Ranges | None:
    """Returns None unless the domain is one of single characters."""
    if domain is None:
        return None
    if domain[0] == "text" and domain[2:] == (1, 1):
        return list(zip(domain[1][::2], domain[1][1::2], strict=True))
    if domain[0] == "constant" and type(domain[1]) is str and len(domain[1]) == 1:
        return _each(domain[1])
    parts = [_ranges_of(member) for member in domain[1:]] if domain[0] == "union" else [None]
    return None if None in parts else [both for part in parts for both in part or ()]


def _alphabet(alphabet: Any) -> Ranges | None:
    if alphabet is None:
        return _without([(0, _LAST)], [_SURROGATES])
    return _ranges_of(domain_of(alphabet)) if isinstance(alphabet, SearchStrategy) else _each(alphabet)


def _character(value: object) -> object:
    if type(value) is not str or len(value) != 1:
        not_modelled("an alphabet that gives what is no character")
    return value


def text(alphabet: Any = None, *, min_size: int = 0, max_size: int | None = None) -> SearchStrategy:
    if not are_sizes(min_size, max_size):
        return invalid("text")
    ranges = _alphabet(alphabet)
    if ranges is None:
        return lists(alphabet.map(_character), min_size=min_size, max_size=max_size).map("".join)
    return _over(ranges, min_size, max_size)


def binary(*, min_size: int = 0, max_size: int | None = None) -> SearchStrategy:
    return of_domain("bytes", min_size, max_size) if are_sizes(min_size, max_size) else invalid("binary")


def from_regex(regex: Any, *, fullmatch: bool = False, alphabet: Any = None) -> SearchStrategy:
    def draw() -> Any:
        import re

        pattern = re.compile(regex)
        value = text(alphabet).draw() if isinstance(pattern.pattern, str) else draw_from(("bytes", 0, None))
        assume(pattern.fullmatch(value) if fullmatch else pattern.search(value))
        return value

    return SearchStrategy(draw)
