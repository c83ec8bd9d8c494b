"""format() of a Decimal."""

from __future__ import annotations

from _pinaka.native.core import not_modelled
from _pinaka.native.text import concretized
from _pinaka.operators import choose

from ._arithmetic import rescaled
from ._context import Context
from ._text import digit_text, fraction_text, is_plain, power_text, special_name
from ._value import FINITE, Value, digits_of, fits


class _Specification:
    """[[fill]align][sign][z][0][width][,][.precision][kind]"""

    def __init__(self, text: str) -> None:
        self.rest, self.fill = text, " "
        if text[1:2] in ("<", ">", "=", "^"):
            self.fill, self.rest = text[0], text[1:]
        self.align, self.sign, self.hides_zero_sign = self.take("<>=^"), self.take("+- "), self.take("z")
        self.pads_with_zeros, self.width, self.comma = self.take("0"), self.number(), self.take(",")
        point = self.take(".")
        self.precision = self.number() if point else None
        self.kind = self.take("eEfFgG%n")
        is_unusual = "#" in self.rest or "_" in self.rest or "N" in self.rest or "\0" in text
        if is_unusual or not text.isascii() or (self.pads_with_zeros and (self.align or self.width is None)):
            not_modelled("this format of a Decimal")  # what is accepted depends on the release
        if self.rest or (point and self.precision is None) or (self.comma and self.kind == "n"):
            raise ValueError("invalid format string")

    def take(self, options: str) -> str:
        taken = self.rest[:1] if self.rest[:1] in options else ""
        self.rest = self.rest[len(taken) :]
        return taken

    def number(self) -> int | None:
        digits = ""
        while digit := self.take("0123456789"):
            digits += digit
        if len(digits) > 6 or (len(digits) > 1 and digits[0] == "0"):
            not_modelled("this format of a Decimal")
        return int(digits) if digits else None

    def aligned(self, sign: str, body: str) -> str:
        if self.width is None:
            return sign + body
        gap = max(self.width - len(sign) - len(body), 0)
        if self.align == "=":
            return sign + self.fill * gap + body
        before = 0 if self.align == "<" else gap // 2 if self.align == "^" else gap
        return self.fill * before + sign + body + self.fill * (gap - before)


def _with_digits(value: Value, count: int, rounding: str) -> Value:
    """Rounds or pads a number that is not 0 to so many digits."""
    result = rescaled(value, value.exponent + digits_of(abs(value.units)) - count, rounding)[0]
    return result if fits(result.units, count) else Value(result.units // 10, False, result.exponent + 1)


def _laid_out(value: Value, kind: str, precision: int | None, rounding: str) -> tuple[Value, int | None]:
    """The number as it is written, and the exponent that is shown, if any."""
    if kind in "f%":
        return rescaled(value, min(value.exponent, 0) if precision is None else -precision, rounding)[0], None
    if kind == "e" and precision is not None:
        if value.units == 0:
            return value, value.exponent + precision
        value = _with_digits(value, precision + 1, rounding)
        return value, value.exponent + precision
    if precision is not None and not fits(value.units, precision or 1):
        value = _with_digits(value, precision or 1, rounding)
    return value, None if kind != "e" and is_plain(value) else value.adjusted()


def formatted(value: Value, text: str, context: Context) -> str:
    if not isinstance(text, str):
        raise TypeError("format arg must be str")
    spec = _Specification(concretized(text, "a symbolic format specification"))
    kind = spec.kind or ("G" if context.capitals else "g")
    suffix, plus = "%" if kind == "%" else "", spec.sign.strip("-")
    if value.kind != FINITE:
        return spec.aligned(choose(value.is_negative(), "-", plus), special_name(value) + suffix)
    if kind == "%":
        value = Value(value.units, value.minus, value.exponent + 2)
    value, shown = _laid_out(value, kind.lower(), spec.precision, context.rounding)
    sign = choose(value.units < 0 if spec.hides_zero_sign else value.is_negative(), "-", plus)
    size, places = abs(value.units), (shown or 0) - value.exponent
    rest = fraction_text(size, places) + ("" if shown is None else power_text(shown, "E" if kind in "EG" else "e"))
    whole = digit_text(size // 10**places)
    if spec.pads_with_zeros:
        width = max((spec.width or 0) - len(sign) - len(rest + suffix), 1)
        whole = format(size // 10**places, f"0{width},") if spec.comma else whole.rjust(width, "0")
    elif spec.comma:
        whole = format(size // 10**places, ",")
    return spec.aligned(sign, whole + rest + suffix)
