"""A decimal number as a scaled integer, and its rounding to a context.

With a known exponent all of this is linear. With an unknown one it is still exact, but holds powers of ten.
"""

from __future__ import annotations

from _pinaka.native.numbers import digit_count
from _pinaka.native.paths import is_known, upper_bound, usually
from _pinaka.operators import choose
from _pinaka.values import EXTREME, RARE

from ._context import Context, signal
from ._signals import (
    ROUND_05UP,
    ROUND_CEILING,
    ROUND_DOWN,
    ROUND_FLOOR,
    ROUND_HALF_DOWN,
    ROUND_HALF_EVEN,
    ROUND_HALF_UP,
    Clamped,
    Inexact,
    InvalidOperation,
    Overflow,
    Rounded,
    Subnormal,
    Underflow,
)

FINITE, NAN, INFINITE, SIGNALLING = 0, 1, 2, 3
# A power of ten beyond this is computed only where the result needs it.
FAR = 100


class Value:
    """units * 10**exponent, if the kind is FINITE. A NaN's units are its payload; an infinity's are 0.

    The units have the sign. Where they are 0, `minus` has it.
    """

    def __init__(self, units: int, minus: bool, exponent: int, kind: int = FINITE) -> None:
        self.units, self.minus, self.exponent, self.kind = units, minus, exponent, kind

    def is_negative(self) -> bool:
        return (self.units < 0) | ((self.units == 0) & self.minus)

    def is_nan(self) -> bool:
        return self.kind % 2 == 1

    def negated(self) -> Value:
        return Value(-self.units, self.minus ^ True, self.exponent, self.kind)

    def size(self) -> Value:
        return Value(abs(self.units), False, self.exponent, self.kind)

    def adjusted(self) -> int:
        """The exponent of the first digit."""
        return self.exponent + digit_count(self.units) - 1

    def scaled_to(self, exponent: int) -> int:
        """The units at an exponent that is no greater."""
        return self.units * 10 ** (self.exponent - exponent)  # type: ignore[no-any-return]


def signed(size: int, is_negative: bool, exponent: int, kind: int = FINITE) -> Value:
    return Value(choose(is_negative, -size, size), is_negative, exponent, kind)


def infinity(is_negative: bool) -> Value:
    return Value(0, is_negative, 0, INFINITE)


def invalid(context: Context, condition: type = InvalidOperation) -> Value:
    signal(context, (condition, True))
    return Value(0, False, 0, NAN)


def digits_of(size: int, least: int = 1) -> int:
    """How many digits a natural number has, if that is at least so many. It forks, to keep what follows linear."""
    if is_known(size):
        return digit_count(size)
    most = upper_bound(size)
    last = digit_count(most) if most is not None and most < 10**FAR else max(least + 2, 12)
    if not is_known(least) or last > FAR or not usually(size < 10**last, EXTREME):
        return digit_count(size)
    for count in range(least, last):
        if size < 10**count:
            return count
    return last


def fits(units: int, digits: int) -> bool:
    if is_known(digits) and digits <= 10 * FAR:
        return (units < 10**digits) & (units > -(10**digits))  # type: ignore[no-any-return]
    return (units == 0) | (digit_count(units) <= digits)


def shortened(units: int, places: int, rounding: str) -> tuple[int, bool]:
    """Drops so many digits, and tells whether any was not 0. It does not fork on the units."""
    if places > FAR and places > digit_count(units):
        units, places = (units > 0) - (units < 0), 1
    divisor = 10**places
    floor, rest = units // divisor, units % divisor
    if rounding == ROUND_HALF_EVEN:
        up = 2 * rest + floor % 2 > divisor
    elif rounding == ROUND_HALF_UP:
        up = 2 * rest + (units > 0) > divisor
    elif rounding == ROUND_HALF_DOWN:
        up = 2 * rest + (units < 0) > divisor
    elif rounding == ROUND_FLOOR or rounding == ROUND_CEILING:
        up = (rest != 0) & (rounding == ROUND_CEILING)
    elif rounding == ROUND_05UP:
        up = (rest != 0) & choose(units > 0, floor % 5 == 0, floor % 5 != 4)
    else:
        up = (rest != 0) & (units < 0 if rounding == ROUND_DOWN else units > 0)
    return floor + up, rest != 0


def _overflow(is_negative: bool, context: Context) -> Value:
    signal(context, (Overflow, True), (Inexact, True), (Rounded, True))
    if context.rounding in (ROUND_DOWN, ROUND_05UP, ROUND_CEILING if is_negative else ROUND_FLOOR):
        return signed(10**context.prec - 1, is_negative, context.Emax - context.prec + 1)
    return infinity(is_negative)


def finished(value: Value, context: Context) -> Value:
    """Fits a finite result into the precision and the exponents of a context."""
    units, exponent, prec = value.units, value.exponent, context.prec
    tiny, top = context.Emin - prec + 1, context.Emax - prec + 1
    is_short = fits(units, prec)
    if usually(is_short & (exponent >= context.Emin) & (exponent <= top), RARE):
        return value
    if units == 0:
        kept = max(tiny, min(exponent, top if context.clamp else context.Emax))
        signal(context, (Clamped, kept != exponent))
        return Value(0, value.minus, kept)
    adjusted = exponent + digits_of(abs(units), 1 if is_short else prec + 1) - 1
    if adjusted > context.Emax:
        return _overflow(units < 0, context)
    is_subnormal, least = adjusted < context.Emin, max(adjusted - prec + 1, tiny)
    if exponent >= least:
        is_padded = bool(context.clamp) and exponent > top
        signal(context, (Subnormal, is_subnormal), (Clamped, is_padded))
        return Value(value.scaled_to(top), False, top) if is_padded else value
    rounded, is_inexact = shortened(units, least - exponent, context.rounding)
    if not fits(rounded, prec):
        rounded, least = rounded // 10, least + 1
        if least > top:
            return _overflow(units < 0, context)
    lost = (Underflow, is_subnormal & is_inexact), (Subnormal, is_subnormal), (Inexact, is_inexact), (Rounded, True)
    signal(context, *lost, (Clamped, rounded == 0))
    return Value(rounded, units < 0, least)


def quieted(value: Value, context: Context) -> Value:
    """A NaN as a result: it does not signal, and its payload fits the precision."""
    payload, room = abs(value.units), context.prec - context.clamp
    return signed(payload % 10**room if room < FAR or not fits(payload, room) else payload, value.is_negative(), 0, NAN)


def nan_among(context: Context, *operands: Value) -> Value | None:
    """The result of an operation if an operand is a NaN."""
    for kind in (SIGNALLING, NAN):
        for operand in operands:
            if operand.kind == kind:
                signal(context, (InvalidOperation, kind == SIGNALLING))
                return quieted(operand, context)
    return None


def order_keys(a: Value, b: Value) -> tuple[int, int]:
    """Two ints that compare as two numbers do, neither of which is a NaN."""
    if a.kind == INFINITE or b.kind == INFINITE:
        return _rank(a), _rank(b)
    if a.exponent < b.exponent:
        second, first = order_keys(b, a)
        return first, second
    if a.exponent - b.exponent > FAR and a.exponent > b.adjusted():
        return 2 * a.units, (b.units > 0) - (b.units < 0)
    return a.scaled_to(b.exponent), b.units


def _rank(value: Value) -> int:
    return choose(value.minus, -1, 1) if value.kind == INFINITE else 0
