"""The methods of complex, in terms of its two floats."""

from typing import Any

from _pinaka.native.containers import plain_hash
from _pinaka.native.core import MISSING, call_special, not_modelled, plain
from _pinaka.native.numbers import c_hypot, copy_sign, is_finite, is_infinite, make_complex
from _pinaka.numeric import as_real, complex_power, complex_quotient, complex_result, is_real
from _pinaka.versions import changed_in


def new(real: Any = 0.0, imag: Any = MISSING) -> complex:
    if isinstance(real, str):
        if imag is not MISSING:
            raise TypeError("complex() can't take second arg if first is a string")
        return _parse(real)
    converted = call_special(real, "__complex__")
    if converted is not MISSING:
        if not isinstance(converted, complex):
            raise TypeError("__complex__ returned non-complex")
        real = plain(converted)
    elif not is_real(real):
        raise TypeError("complex() first argument must be a string or a number")
    if imag is MISSING:
        return real if type(real) is complex else make_complex(as_real(real), 0.0)
    if not isinstance(imag, complex) and not is_real(imag):
        raise TypeError("complex() second argument must be a number")
    x = real.real if type(real) is complex else as_real(real)
    if isinstance(imag, complex):
        x, y = x - plain(imag).imag, plain(imag).real
    else:
        y = as_real(imag)
    return make_complex(x, y + real.imag if type(real) is complex else y)


def _parse(text: str) -> complex:
    text = text.strip()
    if text.startswith("(") and text.endswith(")"):
        text = text[1:-1].strip()
    if any(character.isspace() for character in text):
        raise ValueError("complex() arg is a malformed string")
    if not text.endswith(("j", "J")):
        return make_complex(float(text), 0.0)
    start = len(text) - 1
    while start > 0 and (text[start] not in "+-" or text[start - 1] in "eE"):
        start -= 1
    imag = text[start:-1]
    return make_complex(
        float(text[:start] or "0"), float(imag + "1" if imag in ("", "+", "-") else imag)
    )


def _operand(value: object) -> Any:
    if isinstance(value, complex):
        return plain(value)
    if isinstance(value, (int, float)):
        changed_in(14, "arithmetic of a complex and a real number")  # it no longer makes the real number complex first
        return make_complex(float(plain(value)), 0.0)
    return None


def __add__(self: complex, other: object) -> Any:
    z = _operand(other)
    return NotImplemented if z is None else make_complex(self.real + z.real, self.imag + z.imag)


def __sub__(self: complex, other: object) -> Any:
    z = _operand(other)
    return NotImplemented if z is None else make_complex(self.real - z.real, self.imag - z.imag)


def __mul__(self: complex, other: object) -> Any:
    z = _operand(other)
    if z is None:
        return NotImplemented
    x, y = self.real, self.imag
    return complex_result(x * z.real - y * z.imag, x * z.imag + y * z.real)


def __truediv__(self: complex, other: object) -> Any:
    z = _operand(other)
    return NotImplemented if z is None else complex_quotient(self, z)


def __pow__(self: complex, other: object, modulus: object = None) -> Any:
    z = _operand(other)
    if z is not None and modulus is not None:
        raise ValueError("complex modulo")
    return NotImplemented if z is None else complex_power(self, z)


def __radd__(self: complex, other: object) -> Any:
    return __add__(self, other)


def __rmul__(self: complex, other: object) -> Any:
    return __mul__(self, other)


def __rsub__(self: complex, other: object) -> Any:
    z = _operand(other)
    return NotImplemented if z is None else z - self


def __rtruediv__(self: complex, other: object) -> Any:
    z = _operand(other)
    return NotImplemented if z is None else z / self


def __rpow__(self: complex, other: object, modulus: object = None) -> Any:
    z = _operand(other)
    return NotImplemented if z is None else __pow__(z, self, modulus)


def __eq__(self: complex, other: object) -> Any:
    if isinstance(other, (int, float, complex)):
        return (self.real == plain(other).real) & (self.imag == plain(other).imag)
    return NotImplemented


def __ne__(self: complex, other: object) -> Any:
    equal = __eq__(self, other)
    return equal if equal is NotImplemented else not equal


def __lt__(self: complex, other: object) -> Any:
    return NotImplemented


def __le__(self: complex, other: object) -> Any:
    return NotImplemented


def __gt__(self: complex, other: object) -> Any:
    return NotImplemented


def __ge__(self: complex, other: object) -> Any:
    return NotImplemented


def __neg__(self: complex) -> complex:
    return make_complex(-self.real, -self.imag)


def __pos__(self: complex) -> complex:
    return self


def __complex__(self: complex) -> complex:
    return self


def __bool__(self: complex) -> bool:
    return (self.real != 0.0) | (self.imag != 0.0)


def __abs__(self: complex) -> float:
    size = c_hypot(self.real, self.imag)
    if is_infinite(size) & is_finite(self.real) & is_finite(self.imag):
        raise OverflowError("absolute value too large")
    return size


def __hash__(self: complex) -> int:
    if self.imag != 0.0 or self.real != self.real:
        mixed = (plain_hash(self.real) + 1000003 * plain_hash(self.imag) + 2**63) % 2**64 - 2**63
        return -2 if mixed == -1 else mixed
    return hash(self.real)


def __repr__(self: complex) -> str:
    imag = repr(self.imag).removesuffix(".0") + "j"
    if self.real == 0.0 and copy_sign(1.0, self.real) > 0.0:
        return imag
    return "(" + repr(self.real).removesuffix(".0") + ("" if imag[0] == "-" else "+") + imag + ")"


def __format__(self: complex, specification: str) -> str:
    return repr(self) if specification == "" else not_modelled("formatting a complex number")


def conjugate(self: complex) -> complex:
    return make_complex(self.real, -self.imag)
