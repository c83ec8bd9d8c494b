"""A model of cmath's coordinates, square root and exponential, on numbers of ordinary size."""

# pinaka-file: in-c own-module

from _pinaka.native.core import not_modelled
from _pinaka.native.numbers import (
    arctangent,
    c_hypot,
    copy_sign,
    is_finite,
    is_infinite,
    is_nan,
    make_complex,
    real_function,
    square_root,
)
from _pinaka.numeric import as_real

pi = 3.141592653589793
e = 2.718281828459045
tau = 6.283185307179586
inf = float("inf")
nan = float("nan")
infj = complex(0.0, inf)
nanj = complex(0.0, nan)


def _parts(z: complex) -> tuple[float, float]:
    if isinstance(z, str):
        raise TypeError("must be real number, not str")
    z = complex(z)
    return z.real, z.imag


def _require(ordinary: bool) -> None:
    if not ordinary:
        not_modelled("cmath on NaN, or on huge or tiny numbers")


def isnan(z: complex, /) -> bool:
    x, y = _parts(z)
    return is_nan(x) | is_nan(y)


def isinf(z: complex, /) -> bool:
    x, y = _parts(z)
    return is_infinite(x) | is_infinite(y)


def isfinite(z: complex, /) -> bool:
    x, y = _parts(z)
    return is_finite(x) & is_finite(y)


def phase(z: complex, /) -> float:
    x, y = _parts(z)
    angle = arctangent(y, x)
    _require((y == 0.0) | (angle != 0.0))
    return angle


def polar(z: complex, /) -> tuple[float, float]:
    return abs(make_complex(*_parts(z))), phase(z)


def rect(r: float, phi: float, /) -> complex:
    r, phi = as_real(r), as_real(phi)
    _require(is_finite(r) & is_finite(phi))
    return make_complex(r * real_function("cos", phi), r * real_function("sin", phi))


def exp(z: complex, /) -> complex:
    x, y = _parts(z)
    _require(x < 708.0)
    _require(is_finite(x))
    return rect(real_function("exp", x), y)


def sqrt(z: complex, /) -> complex:
    x, y = _parts(z)
    if x == 0.0 and y == 0.0:
        return make_complex(0.0, y)
    _require(is_finite(x) & is_finite(y) & (abs(x) + abs(y) > 1e-300))
    eighth = abs(x) / 8.0  # so that the sum below cannot overflow
    major = 2.0 * square_root(eighth + c_hypot(eighth, abs(y) / 8.0))
    minor = abs(y) / (2.0 * major)
    if x >= 0.0:
        return make_complex(major, copy_sign(minor, y))
    return make_complex(minor, copy_sign(major, y))
