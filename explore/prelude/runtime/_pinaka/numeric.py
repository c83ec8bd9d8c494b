"""Conversions between numbers, and the parts of complex arithmetic that floats need too."""

from collections.abc import Iterable
from typing import Any

from _pinaka.native.core import MISSING, call_special, lookup, not_modelled, plain
from _pinaka.native.numbers import (
    arctangent,
    c_hypot,
    is_infinite,
    make_complex,
    real_function,
    real_power,
    whole_part,
)
from _pinaka.native.reflection import python_version
from _pinaka.operators import as_index
from _pinaka.versions import changed_in


def is_real(value: object) -> bool:
    cls = type(value)
    return lookup(cls, "__float__") is not MISSING or lookup(cls, "__index__") is not MISSING


def converted_to_float(value: object) -> Any:
    """What __float__ or __index__ makes of a value."""
    result = call_special(value, "__float__")
    if result is MISSING:
        return float(as_index(value))
    if not isinstance(result, float):
        raise TypeError(f"{type(value).__name__}.__float__ returned non-float")
    return plain(result)


def as_real(value: Any) -> Any:
    """The float that a function of math takes an argument for."""
    if type(value) is float or type(value) is int:
        return float(value)
    if isinstance(value, float):
        return plain(value)
    if not is_real(value):
        raise TypeError(f"must be real number, not {type(value).__name__}")
    return converted_to_float(value)


def plain_sum(total: Any, items: Iterable[Any]) -> Any:
    for item in items:
        total = total + item
    return total


def complex_result(real: float, imag: float) -> complex:
    """Of a product or a quotient. From 3.14 on, one that comes out as two NaNs may be an infinity or a zero."""
    if python_version() >= 14 and real != real and imag != imag:
        changed_in(14, "a complex product or quotient that is not finite")
    return make_complex(real, imag)


def complex_quotient(a: complex, b: complex) -> complex:
    """Smith's method, which divides through by the larger part of b."""
    if b.real == 0.0 and b.imag == 0.0:
        raise ZeroDivisionError("complex division by zero")
    if abs(b.real) >= abs(b.imag):
        ratio = b.imag / b.real
        scale = b.real + b.imag * ratio
        return complex_result((a.real + a.imag * ratio) / scale, (a.imag - a.real * ratio) / scale)
    if abs(b.imag) >= abs(b.real):
        ratio = b.real / b.imag
        scale = b.real * ratio + b.imag
        return complex_result((a.real * ratio + a.imag) / scale, (a.imag * ratio - a.real) / scale)
    return make_complex(float("nan"), float("nan"))


def complex_power(base: complex, exponent: complex) -> complex:
    n = exponent.real
    if exponent.imag == 0.0 and abs(n) <= 100.0 and whole_part(n) == n:
        result = _repeated_product(base, abs(int(n)))
        if n <= 0.0:
            result = complex_quotient(1 + 0j, result)
    elif base == 0j:
        if exponent.imag != 0.0 or n < 0.0:
            raise ZeroDivisionError("0.0 to a negative or complex power")
        result = 0j
    else:
        result = _polar_power(base, exponent)
    if is_infinite(result.real) or is_infinite(result.imag):
        raise OverflowError("complex exponentiation")
    return result


def _repeated_product(base: complex, count: int) -> complex:
    result = 1 + 0j
    while count > 0:
        if count % 2 == 1:
            result = result * base
        base = base * base
        count //= 2
    return result


def _polar_power(base: complex, exponent: complex) -> complex:
    radius, angle = c_hypot(base.real, base.imag), arctangent(base.imag, base.real)
    try:
        size, turn = real_power(radius, exponent.real), angle * exponent.real
        if exponent.imag != 0.0:
            size /= real_function("exp", angle * exponent.imag)
            turn += exponent.imag * real_function("log", radius)
        return make_complex(size * real_function("cos", turn), size * real_function("sin", turn))
    except (ArithmeticError, ValueError):
        if exponent.imag == 0.0 and abs(exponent.real) < 1e300:
            raise OverflowError("complex exponentiation") from None
        not_modelled("a complex power that overflows on the way")
