"""The operations of the General Decimal Arithmetic, on values. Each takes its context last."""

from __future__ import annotations

from _pinaka.native.core import not_modelled
from _pinaka.native.numbers import digit_count, integer_root
from _pinaka.native.paths import is_known, usually
from _pinaka.operators import choose
from _pinaka.values import RARE

from ._context import Context, signal
from ._signals import (
    MAX_EMAX,
    MIN_EMIN,
    ROUND_DOWN,
    ROUND_FLOOR,
    ROUND_HALF_EVEN,
    Clamped,
    DivisionByZero,
    DivisionImpossible,
    DivisionUndefined,
    Inexact,
    InvalidOperation,
    Rounded,
)
from ._value import (
    FAR,
    FINITE,
    INFINITE,
    NAN,
    Value,
    digits_of,
    finished,
    fits,
    infinity,
    invalid,
    nan_among,
    order_keys,
    shortened,
    signed,
)


def _is_zero(a: Value) -> bool:
    return (a.kind == FINITE) & (a.units == 0)


def plus(a: Value, context: Context) -> Value:
    if a.kind != FINITE:
        return nan_among(context, a) or a
    return finished(Value(a.units, a.minus & (context.rounding == ROUND_FLOOR), a.exponent), context)


def minus(a: Value, context: Context) -> Value:
    return plus(a if a.is_nan() else a.negated(), context)


def absolute(a: Value, context: Context) -> Value:
    return plus(a if a.is_nan() else a.size(), context)


def add(a: Value, b: Value, context: Context) -> Value:
    if a.kind != FINITE or b.kind != FINITE:
        if a.kind == b.kind == INFINITE and a.minus != b.minus:
            return invalid(context)
        return nan_among(context, a, b) or (a if a.kind == INFINITE else b)
    ours, theirs = a.is_negative(), b.is_negative()
    zero_is_negative = ours | theirs if context.rounding == ROUND_FLOOR else ours & theirs
    if a.exponent < b.exponent:
        a, b = b, a
    if a.exponent - b.exponent > FAR:
        # Of digits far below the last that is kept, only the sign matters.
        floor = a.exponent - context.prec - 2
        if a.units == 0:
            a = Value(0, a.minus, b.exponent)
        elif b.adjusted() < floor:
            b = Value((b.units > 0) - (b.units < 0), b.minus, floor - 1)
    return finished(Value(a.scaled_to(b.exponent) + b.units, zero_is_negative, b.exponent), context)


def subtract(a: Value, b: Value, context: Context) -> Value:
    return add(a, b if b.is_nan() else b.negated(), context)


def multiply(a: Value, b: Value, context: Context) -> Value:
    is_negative = a.is_negative() ^ b.is_negative()
    if a.kind != FINITE or b.kind != FINITE:
        return nan_among(context, a, b) or (invalid(context) if _is_zero(a) | _is_zero(b) else infinity(is_negative))
    return finished(Value(a.units * b.units, is_negative, a.exponent + b.exponent), context)


def _undivided(a: Value, b: Value, context: Context) -> Value | None:
    """The quotient if an operand is a NaN, the dividend is infinite or the divisor is 0."""
    if a.is_nan() or b.is_nan():
        return nan_among(context, a, b)
    if a.kind == INFINITE:
        return invalid(context) if b.kind == INFINITE else infinity(a.minus ^ b.is_negative())
    if not _is_zero(b):
        return None
    if a.units == 0:
        return invalid(context, DivisionUndefined)
    signal(context, (DivisionByZero, True))
    return infinity(a.is_negative() ^ b.minus)


def _places_needed(divisor: int) -> int:
    """The most decimal places that a quotient by a known divisor has, if it ends at all."""
    twos, fives = (divisor & -divisor).bit_length() - 1, 0
    while divisor % 5 == 0:
        divisor, fives = divisor // 5, fives + 1
    return max(twos, fives)


def _without_zeros(size: int, most: int) -> tuple[int, int]:
    """Drops up to so many zeros from the end, and tells how many."""
    dropped = 0
    while dropped < most and size % 10 ** (dropped + 1) == 0:
        dropped += 1
    return size // 10**dropped, dropped


def divide(a: Value, b: Value, context: Context) -> Value:
    if (settled := _undivided(a, b, context)) is not None:
        return settled
    is_negative, ideal = a.is_negative() ^ b.is_negative(), a.exponent - b.exponent
    if b.kind == INFINITE:
        signal(context, (Clamped, True))
        return Value(0, is_negative, context.Emin - context.prec + 1)
    top, bottom = abs(a.units), abs(b.units)
    for places in range(_places_needed(bottom) + 1 if is_known(bottom) else 1):
        if top * 10**places % bottom == 0:
            units = a.units * 10**places // b.units
            return finished(Value(units, is_negative, ideal - places), context)
    # With this many places the quotient has a digit to spare.
    places = context.prec + 1 + (-digits_of(top // bottom) if top >= bottom else digits_of(bottom // top))
    places = places if places > 0 else 0
    size, rest = divmod(top * 10**places, bottom)
    if rest != 0:
        size, places = 10 * size + 1, places + 1
    else:
        size, dropped = _without_zeros(size, places)
        places -= dropped
    return finished(signed(size, is_negative, ideal - places), context)


def _whole_quotient(a: Value, b: Value, context: Context) -> tuple[Value, Value] | None:
    """The quotient toward zero and the remainder of a finite number, or None if the first is too long."""
    is_negative, exponent = a.is_negative() ^ b.is_negative(), min(a.exponent, b.exponent)
    if b.kind == INFINITE:
        return Value(0, is_negative, 0), a
    if abs(a.exponent - b.exponent) > FAR:
        if a.units == 0:
            return Value(0, is_negative, 0), Value(0, a.minus, exponent)
        if a.adjusted() < b.exponent:
            return Value(0, is_negative, 0), a
        if a.adjusted() - b.adjusted() > context.prec:
            return None
    size, rest = divmod(abs(a.scaled_to(exponent)), abs(b.scaled_to(exponent)))
    if not usually(fits(size, context.prec), RARE):
        return None
    return signed(size, is_negative, 0), signed(rest, a.is_negative(), exponent)


def divide_int(a: Value, b: Value, context: Context) -> Value:
    if (settled := _undivided(a, b, context)) is not None:
        return settled
    parts = _whole_quotient(a, b, context)
    return invalid(context, DivisionImpossible) if parts is None else finished(parts[0], context)


def remainder(a: Value, b: Value, context: Context) -> Value:
    if a.kind != FINITE or b.is_nan() or _is_zero(b):
        return nan_among(context, a, b) or invalid(context, DivisionUndefined if _is_zero(a) else InvalidOperation)
    parts = _whole_quotient(a, b, context)
    return invalid(context, DivisionImpossible) if parts is None else finished(parts[1], context)


def divide_with_remainder(a: Value, b: Value, context: Context) -> tuple[Value, Value]:
    if _is_zero(b) and a.kind == FINITE and a.units != 0:
        signal(context, (InvalidOperation, True), (DivisionByZero, True))
    rest = remainder(a, b, context)
    return divide_int(a, b, context), rest


def compare(a: Value, b: Value, context: Context) -> Value:
    if a.is_nan() or b.is_nan():
        return nan_among(context, a, b) or a
    ours, theirs = order_keys(a, b)
    return Value((ours > theirs) - (ours < theirs), False, 0)


def _extreme(a: Value, b: Value, direction: int, context: Context) -> Value:
    """Of equal numbers the greater is the one with a plus, and then the one whose exponent leans its way."""
    if a.kind == NAN and not b.is_nan():
        a = b
    elif a.is_nan() or (b.is_nan() and b.kind != NAN):
        return nan_among(context, a, b) or a
    elif b.kind != NAN:
        ours, theirs = order_keys(a, b)
        if ours == theirs:
            ours, theirs = -a.is_negative(), -b.is_negative()
        if ours == theirs:
            ours, theirs = (b.exponent, a.exponent) if a.is_negative() else (a.exponent, b.exponent)
        a = b if (ours - theirs) * direction < 0 else a
    return finished(a, context) if a.kind == FINITE else a


def maximum(a: Value, b: Value, context: Context) -> Value:
    return _extreme(a, b, 1, context)


def minimum(a: Value, b: Value, context: Context) -> Value:
    return _extreme(a, b, -1, context)


def rescaled(a: Value, exponent: int, rounding: str) -> tuple[Value, bool]:
    """A finite number at another exponent, whatever the precision, and whether that has changed it."""
    if a.exponent < exponent:
        units, is_inexact = shortened(a.units, exponent - a.exponent, rounding)
        return Value(units, a.is_negative(), exponent), is_inexact
    is_far_zero = a.exponent - exponent > FAR and a.units == 0
    return Value(0 if is_far_zero else a.scaled_to(exponent), a.minus, exponent), False


def quantize(a: Value, b: Value, context: Context, rounding: str | None = None) -> Value:
    if a.kind != FINITE or b.kind != FINITE:
        return nan_among(context, a, b) or (a if a.kind == b.kind else invalid(context))
    exponent = b.exponent
    if not context.Emin - context.prec < exponent <= context.Emax:
        return invalid(context)
    if a.exponent - exponent > max(FAR, context.prec) and a.units != 0:
        return invalid(context)
    result, is_inexact = rescaled(a, exponent, rounding or context.rounding)
    if not usually(fits(result.units, min(context.prec, context.Emax - exponent + 1)), RARE):
        return invalid(context)
    result = finished(result, context)
    signal(context, (Inexact, is_inexact), (Rounded, (a.exponent < exponent) & (a.units != 0)))
    return result


def integral(a: Value, rounding: str, is_exact: bool, context: Context) -> Value:
    if a.kind != FINITE or a.exponent >= 0:
        return nan_among(context, a) or a
    result, is_inexact = rescaled(a, 0, rounding)
    if is_exact:
        signal(context, (Inexact, is_inexact), (Rounded, a.units != 0))
    return result


def normalize(a: Value, context: Context) -> Value:
    a = finished(a, context) if a.kind == FINITE else nan_among(context, a) or a
    if a.kind != FINITE:
        return a
    if a.units == 0:
        return Value(0, a.minus, 0)
    top = context.Emax - (context.prec - 1) * context.clamp
    units, dropped = _without_zeros(a.units, min(top - a.exponent, context.prec))
    return Value(units, False, a.exponent + dropped)


def scaleb(a: Value, b: Value, context: Context) -> Value:
    if a.is_nan() or b.kind != FINITE or b.exponent != 0 or abs(b.units) > 2 * (context.Emax + context.prec):
        return nan_among(context, a, b) or invalid(context)
    return a if a.kind == INFINITE else finished(Value(a.units, a.minus, a.exponent + b.units), context)


def _working(context: Context, prec: int) -> Context:
    """A context for the steps of an operation: it rounds to the nearest, and hides nothing but the signals."""
    return Context(prec, ROUND_HALF_EVEN, context.Emin, context.Emax, 1, context.clamp, [], [])


def _pass_on(working: Context, context: Context) -> None:
    signal(context, *working.flags.items())


def sqrt(a: Value, context: Context) -> Value:
    if a.is_nan() or a.units < 0 or a.kind == INFINITE:
        return nan_among(context, a) or (invalid(context) if a.is_negative() else a)
    ideal, working = a.exponent // 2, _working(context, context.prec)
    size = a.scaled_to(2 * ideal)
    root, places = integer_root(size), 0
    if root * root != size:
        places = context.prec + 1
        root = 10 * integer_root(size * 100 ** (places - 1)) + 1
    result = finished(Value(root, a.minus, ideal - places), working)
    _pass_on(working, context)
    return result


def _repeated_product(base: Value, count: int, context: Context) -> Value:
    if count == 1:
        return base
    half = _repeated_product(base, count // 2, context)
    square = multiply(half, half, context)
    return multiply(square, base, context) if count % 2 == 1 else square


def power(a: Value, b: Value, context: Context) -> Value:
    """CPython does not round a power correctly. It multiplies with a few more digits, and so do we."""
    if a.is_nan() or b.is_nan() or (_is_zero(a) and _is_zero(b)):
        return nan_among(context, a, b) or invalid(context)
    if b.kind == INFINITE or b.exponent > FAR:
        not_modelled("a Decimal to so large a power")
    whole, has_fraction = rescaled(b, 0, ROUND_DOWN)
    count, is_negative = whole.units, a.is_negative() & (whole.units % 2 == 1) & (has_fraction ^ True)
    if has_fraction and (a.units < 0 or (a.kind == INFINITE and a.minus)):
        return invalid(context)
    if b.units == 0:
        return Value(1, False, 0)
    if a.kind == INFINITE or a.units == 0:
        return infinity(is_negative) if (a.kind == INFINITE) == (b.units > 0) else Value(0, is_negative, 0)
    if has_fraction:
        not_modelled("a Decimal to a power that is no integer")
    ours, one = order_keys(a.size(), Value(1, False, 0))
    if ours == one:
        zeros = choose(count < 0, 0, -a.exponent * count)
        signal(context, (Rounded, zeros >= context.prec))
        zeros = min(zeros, context.prec - 1)
        return signed(10**zeros, is_negative, -zeros)
    reach = abs(count) * (abs(a.exponent) + digit_count(a.units))
    if not usually(reach < min(context.Emax, -context.Emin), RARE):
        not_modelled("a power of a Decimal that may leave the range of exponents")
    extra = digits_of(abs(count)) + (3 if count < 0 else 2)
    working = Context(context.prec + extra, ROUND_HALF_EVEN, MIN_EMIN, MAX_EMAX, 1, 0, [], [])
    product = _repeated_product(divide(Value(1, False, 0), a, working) if count < 0 else a, abs(count), working)
    _pass_on(working, context)
    return finished(product, context)
