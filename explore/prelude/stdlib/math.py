"""A model of math. Transcendental functions are the C library's, as on CPython."""

# pinaka-file: in-c own-module makes-builtins

from __future__ import annotations

from _pinaka.native.core import MISSING, call_special, not_modelled, plain
from _pinaka.native.numbers import (
    arctangent,
    arrangements,
    c_remainder,
    common_divisor,
    copy_sign,
    exact_sum,
    gamma_function,
    int_factorial,
    int_logarithm,
    integer_root,
    is_finite,
    is_infinite,
    is_nan,
    log_gamma,
    nearest_remainder,
    next_float,
    real_function,
    real_power,
    renewed_float,
    scaled_float,
    selections,
    split_float,
    square_root,
    vector_norm,
    whole_part,
)
from _pinaka.native.reflection import python_version
from _pinaka.native.text import verbatim
from _pinaka.numeric import as_real
from _pinaka.operators import as_index, choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

pi = 3.141592653589793
e = 2.718281828459045
tau = 6.283185307179586
inf = float("inf")
nan = float("nan")

_MAXSIZE = 9223372036854775807


def _from_c(name: str) -> Callable[[float], float]:
    def function(x: float, /) -> float:
        return real_function(name, as_real(x))

    function.__name__ = function.__qualname__ = name
    return function


sin, cos, tan = _from_c("sin"), _from_c("cos"), _from_c("tan")
asin, acos, atan = _from_c("asin"), _from_c("acos"), _from_c("atan")
sinh, cosh, tanh = _from_c("sinh"), _from_c("cosh"), _from_c("tanh")
asinh, acosh, atanh = _from_c("asinh"), _from_c("acosh"), _from_c("atanh")
exp, exp2, expm1 = _from_c("exp"), _from_c("exp2"), _from_c("expm1")
erf, erfc, cbrt, log1p = _from_c("erf"), _from_c("erfc"), _from_c("cbrt"), _from_c("log1p")


def sqrt(x: float, /) -> float:
    return square_root(as_real(x))


def pow(x: float, y: float, /) -> float:
    return real_power(as_real(x), as_real(y))


def atan2(y: float, x: float, /) -> float:
    return arctangent(as_real(y), as_real(x))


def _logarithm(name: str, x: float) -> float:
    return int_logarithm(name, x) if isinstance(x, int) else real_function(name, as_real(x))


def log(x: float, base: float = MISSING, /) -> float:
    natural = _logarithm("log", x)
    return natural if base is MISSING else natural / _logarithm("log", base)


def log2(x: float, /) -> float:
    return _logarithm("log2", x)


def log10(x: float, /) -> float:
    return _logarithm("log10", x)


def degrees(x: float, /) -> Any:
    return as_real(x) * 57.29577951308232


def radians(x: float, /) -> Any:
    return as_real(x) * 0.017453292519943295


def fabs(x: float, /) -> Any:
    return abs(as_real(x))


def copysign(x: float, y: float, /) -> float:
    return copy_sign(as_real(x), as_real(y))


def isnan(x: float, /) -> bool:
    return is_nan(as_real(x))


def isinf(x: float, /) -> bool:
    return is_infinite(as_real(x))


def isfinite(x: float, /) -> bool:
    return is_finite(as_real(x))


def isclose(a: float, b: float, *, rel_tol: float = 1e-09, abs_tol: float = 0.0) -> bool:
    a, b, rel_tol, abs_tol = as_real(a), as_real(b), as_real(rel_tol), as_real(abs_tol)
    if rel_tol < 0.0 or abs_tol < 0.0:
        raise ValueError("tolerances must be non-negative")
    gap = abs(b - a)
    near = (gap <= abs(rel_tol * b)) | (gap <= abs(rel_tol * a)) | (gap <= abs_tol)
    return (a == b) | (near & is_finite(a) & is_finite(b))


def floor(x: float, /) -> Any:
    result = call_special(x, "__floor__")
    return as_real(x).__floor__() if result is MISSING else result


def ceil(x: float, /) -> Any:
    result = call_special(x, "__ceil__")
    return as_real(x).__ceil__() if result is MISSING else result


def trunc(x: float, /) -> Any:
    result = call_special(x, "__trunc__")
    if result is MISSING:
        raise TypeError(f"type {type(x).__name__} doesn't define __trunc__ method")
    return result


def _division(x: float, y: float) -> tuple[float, float]:
    x, y = as_real(x), as_real(y)
    if (is_infinite(x) | (y == 0.0)) & (x == x) & (y == y):
        raise ValueError(verbatim("math domain error"))
    return x, y


def fmod(x: float, y: float, /) -> float:
    return c_remainder(*_division(x, y))


def remainder(x: float, y: float, /) -> float:
    return nearest_remainder(*_division(x, y))


def modf(x: float, /) -> tuple[float, float]:
    x = as_real(x)
    return choose(is_infinite(x), choose(x < 0.0, -0.0, 0.0), c_remainder(x, 1.0)), whole_part(x)


def frexp(x: float, /) -> tuple[float, int]:
    return split_float(as_real(x))


def ldexp(x: float, i: int, /) -> float:
    x = as_real(x)
    if not isinstance(i, int):
        raise TypeError("Expected an int as second argument to ldexp.")
    return _in_range(scaled_float(x, as_index(plain(i))), x)


def _in_range(result: float, x: float) -> float:
    if is_infinite(result) & is_finite(x):
        raise OverflowError("math range error")
    return result


def _fused(x: float, y: float, z: float, /) -> float:
    x, y, z = as_real(x), as_real(y), as_real(z)
    if not (is_finite(x) and is_finite(y) and is_finite(z)):
        not_modelled("fma() of what is not finite")
    (a, b), (c, d), (e, f) = x.as_integer_ratio(), y.as_integer_ratio(), z.as_integer_ratio()
    exact = a * c * f + e * b * d
    return exact / (b * d * f) if exact else x * y + z  # which settles the sign of a zero


if python_version() >= 13:
    fma = _fused


def gamma(x: float, /) -> float:
    x = as_real(x)
    if (x <= 0.0) & (whole_part(x) == x):
        raise ValueError(verbatim("math domain error"))
    return _in_range(gamma_function(x), x)


def lgamma(x: float, /) -> float:
    x = as_real(x)
    if (x <= 0.0) & x.is_integer():
        raise ValueError(verbatim("math domain error"))
    return _in_range(log_gamma(x), x)


def nextafter(x: float, y: float, /, *, steps: int | None = None) -> float:
    x, y = as_real(x), as_real(y)
    for _ in range(1 if steps is None else _natural(steps, "steps")):
        x = next_float(x, y)
    return renewed_float(x)


def ulp(x: float, /) -> float:
    x = abs(as_real(x))
    if not is_finite(x):
        return x
    above = next_float(x, inf)
    return x - next_float(x, 0.0) if above == inf else above - x


def hypot(*coordinates: float) -> float:
    return vector_norm(*[as_real(x) for x in coordinates]) if coordinates else 0.0


def dist(p: Iterable[float], q: Iterable[float], /) -> float:
    p, q = tuple(p), tuple(q)
    if len(p) != len(q):
        raise ValueError("both points must have the same number of dimensions")
    return hypot(*[as_real(p[i]) - as_real(q[i]) for i in range(len(p))])


def fsum(seq: Iterable[float], /) -> float:
    ordinary, special, infinities = [0.0], 0.0, 0.0
    for item in seq:
        x = as_real(item)
        if abs(x) <= 1e290:
            ordinary.append(x)
        elif is_finite(x):
            ordinary.append(x)
            _check_partial_sum(ordinary)
        else:
            ordinary = [0.0]
            special += x
            infinities += x if is_infinite(x) else 0.0
    if is_nan(infinities):
        raise ValueError("-inf + inf in fsum")
    total = exact_sum(*ordinary) if special == 0.0 else special
    if special == 0.0 and abs(total) > 1.79e308:
        not_modelled("math.fsum at the brink of overflow")
    return total


def _check_partial_sum(terms: list[float]) -> None:
    if abs(exact_sum(*terms)) > 1.79e308:
        if is_finite(exact_sum(*[x / 1.001 for x in terms])):
            not_modelled("math.fsum at the brink of overflow")
        raise OverflowError("intermediate overflow in fsum")


# pinaka: tests-for-caller
def prod(iterable: Iterable[Any], /, *, start: Any = 1) -> Any:
    for item in iterable:
        start = start * item
    return start


def sumprod(p: Iterable[Any], q: Iterable[Any], /) -> Any:
    total = 0
    for a, b in zip(p, q, strict=True):
        product = a * b
        if type(product) is float and not (_is_short(a) and _is_short(b) and _is_short(total)):
            not_modelled("math.sumprod on floats that round")
        total += product
    return total


def _is_short(x: float) -> bool:
    """Products of such numbers, and their sums, are exact."""
    return (abs(x) < 65536) & (x * 256 % 1 == 0)


def _natural(n: int, name: str) -> int:
    n = as_index(n)
    if n < 0:
        raise ValueError(name + " must be a non-negative integer")
    return n


def isqrt(n: int, /) -> int:
    return integer_root(_natural(n, "isqrt() argument"))


def gcd(*integers: int) -> int:
    if len(integers) < 2:
        return abs(as_index(integers[0])) if integers else 0
    result = as_index(integers[0])
    for n in integers[1:]:
        result = common_divisor(result, as_index(n))
    return result


def lcm(*integers: int) -> int:
    result = abs(as_index(integers[0])) if integers else 1
    for item in integers[1:]:
        n = abs(as_index(item))
        result = 0 if n == 0 else result // common_divisor(result, n) * n
    return result


def factorial(n: int, /) -> int:
    n = as_index(n)
    if n < 0:
        raise ValueError(verbatim("factorial() not defined for negative values"))
    if n > _MAXSIZE:
        raise OverflowError("factorial() argument should not exceed 9223372036854775807")
    return int_factorial(n)


def perm(n: int, k: int | None = None, /) -> int:
    if k is None:
        return factorial(n)
    n, k = as_index(n), as_index(k)
    if _natural(n, "n") >= _natural(k, "k") > _MAXSIZE:
        raise OverflowError("k must not exceed 9223372036854775807")
    return arrangements(n, k)


def comb(n: int, k: int, /) -> int:
    n, k = as_index(n), as_index(k)
    if (_natural(n, "n") - _natural(k, "k") > _MAXSIZE) & (k > _MAXSIZE):
        raise OverflowError("min(n - k, k) must not exceed 9223372036854775807")
    return selections(n, k)
