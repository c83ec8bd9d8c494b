"""Reading a decimal from text or from a tuple, and writing it as either."""

from __future__ import annotations

from _pinaka.native.core import not_modelled
from _pinaka.native.numbers import digit_count, digit_limit
from _pinaka.native.paths import is_known, usually
from _pinaka.operators import choose
from _pinaka.values import RARE, UNCOMMON, padded

from ._value import FINITE, INFINITE, NAN, SIGNALLING, Value, infinity, signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_NAMES = {NAN: "NaN", INFINITE: "Infinity", SIGNALLING: "sNaN"}
_KINDS = {"n": NAN, "F": INFINITE, "N": SIGNALLING}


def _check_length(count: int) -> None:
    """We go through int, whose limit on digits a Decimal does not have."""
    if is_known(count) and count > 640 and 0 < digit_limit() < count:
        not_modelled("the text of a Decimal with thousands of digits")


def _natural(digits: str) -> int:
    _check_length(len(digits))
    return int(digits)


def digit_text(size: int) -> str:
    if is_known(size):
        _check_length(digit_count(size))
    return str(size)


def _starts_as(text: str, word: str) -> bool:
    if len(text) < len(word):
        return False
    alike = True
    for at in range(len(word)):
        alike &= (text[at] == word[at]) | (text[at] == word[at].upper())
    return alike


def _unsigned(text: str) -> tuple[bool, str]:
    if text.startswith("-"):
        return True, text[1:]
    return False, text[1:] if text.startswith("+") else text


def _parsed_word(word: str, is_negative: bool) -> Value | None:
    if _starts_as(word, "inf"):
        return infinity(is_negative) if len(word) == 3 or (len(word) == 8 and _starts_as(word, "infinity")) else None
    for name, kind in (("nan", NAN), ("snan", SIGNALLING)):
        if _starts_as(word, name):
            payload = word[len(name) :] or "0"
            return signed(_natural(payload), is_negative, 0, kind) if payload.isdecimal() else None
    return None


def _is_bare(text: str) -> bool:
    return (text[:1].isspace() | text[-1:].isspace() | ("_" in text)) ^ True


def parsed(text: str, is_lenient: bool) -> Value | None:
    """Reads a numeral, or gives None. A lenient reading skips underscores, and the space around it."""
    if is_lenient and not usually(_is_bare(text), RARE):
        text = text.strip().replace("_", "")
    is_negative, body = _unsigned(text)
    mantissa, marker, power = body, "", ""
    if not usually(("e" not in body) & ("E" not in body), UNCOMMON):
        mantissa, marker, power = body.partition("e" if "e" in body else "E")
    whole, _, fraction = mantissa.partition(".")
    if not (whole + fraction).isdecimal():
        return _parsed_word(body, is_negative)
    exponent = 0
    if marker:
        is_below, power = _unsigned(power)
        if not power.isdecimal():
            return None
        exponent = -_natural(power) if is_below else _natural(power)
    return signed(_natural(whole + fraction), is_negative, exponent - len(fraction))


def from_parts(parts: Any) -> Value:
    """Decimal((sign, digits, exponent))."""
    if len(parts) != 3:
        raise ValueError("argument must be a sequence of length 3")
    sign, digits, exponent = parts
    if not isinstance(sign, int) or not 0 <= sign <= 1:
        raise ValueError("sign must be an integer with the value 0 or 1")
    if exponent not in _KINDS if isinstance(exponent, str) else not isinstance(exponent, int):
        raise ValueError("exponent must be an integer, 'F', 'n' or 'N'")
    if isinstance(exponent, int) and not -(2**63) <= exponent < 2**63:
        raise OverflowError("Python int too large to convert to C ssize_t")
    if not isinstance(digits, (tuple, list)):
        raise ValueError("coefficient must be a tuple of digits")
    size = 0
    for digit in digits:
        if not isinstance(digit, int) or not 0 <= digit <= 9:
            raise ValueError("coefficient must be a tuple of digits")
        size = 10 * size + digit
    if isinstance(exponent, int):
        return signed(size, sign == 1, +exponent)
    return infinity(sign == 1) if exponent == "F" else signed(size, sign == 1, 0, _KINDS[exponent])


def digits_of_tuple(value: Value) -> tuple[int, ...]:
    if value.is_nan() and value.units == 0:
        return ()
    return tuple([ord(digit) - 48 for digit in digit_text(abs(value.units))])


def special_name(value: Value) -> str:
    return _NAMES[value.kind] + (digit_text(abs(value.units)) if value.is_nan() and value.units != 0 else "")


def fraction_text(size: int, places: int) -> str:
    """The point and the last digits of a natural number, if there are any."""
    if places == 0:
        return ""
    if is_known(places) and places <= 30:
        return "." + padded(size, places)
    return "." + digit_text(size % 10**places).rjust(places, "0")


def power_text(exponent: int, letter: str) -> str:
    return f"{letter}{choose(exponent < 0, '-', '+')}{abs(exponent)}"


def is_plain(value: Value) -> bool:
    """Whether str writes no exponent."""
    return value.exponent <= 0 and (value.exponent >= -6 or value.adjusted() >= -6)


def text_of(value: Value, capitals: int, is_engineering: bool) -> str:
    sign: str = choose(value.is_negative(), "-", "")
    size = abs(value.units)
    if value.kind != FINITE:
        return sign + special_name(value)
    if is_plain(value):
        return sign + digit_text(size // 10**-value.exponent) + fraction_text(size, -value.exponent)
    shown = value.adjusted()
    if is_engineering:
        shown = shown + -shown % 3 if size == 0 else shown - shown % 3
    places = shown - value.exponent
    if places < 0:
        size, places = size * 10**-places, 0
    power = power_text(shown, "E" if capitals else "e") if shown else ""
    return sign + digit_text(size // 10**places) + fraction_text(size, places) + power
