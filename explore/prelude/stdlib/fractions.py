"""A model of fractions."""

from __future__ import annotations

from _pinaka.native.core import not_modelled, plain
from _pinaka.native.numbers import common_divisor, is_finite
from _pinaka.values import is_decimal_class

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def _is_rational(value: object) -> bool:
    return isinstance(value, (int, Fraction))


def _operators(
    exact: Callable[[int, int, int, int], Any], inexact: Callable[[Any, Any], Any]
) -> tuple[Any, Any]:
    """Make the methods of an operator from its meaning on a / b and c / d, and on floats."""

    def forward(self: Fraction, other: Any) -> Any:
        if _is_rational(other):
            return exact(self.numerator, self.denominator, other.numerator, other.denominator)
        if isinstance(other, (float, complex)):
            return inexact(complex(self) if isinstance(other, complex) else float(self), other)
        return NotImplemented

    def reflected(self: Fraction, other: Any) -> Any:
        if _is_rational(other):
            return exact(other.numerator, other.denominator, self.numerator, self.denominator)
        if isinstance(other, (float, complex)):
            return inexact(plain(other), float(self))
        return NotImplemented

    return forward, reflected


def _ordering(holds: Callable[[Any, Any], bool]) -> Any:
    def method(self: Fraction, other: Any) -> Any:
        if isinstance(other, float) and not is_finite(plain(other)):
            return holds(0.0, other)
        if not _is_rational(other) and not isinstance(other, float):
            return NotImplemented
        top, bottom = other.as_integer_ratio()
        return holds(self.numerator * bottom, top * self.denominator)

    return method


def _parse(text: str) -> tuple[int, int]:
    text = text.strip()
    if not text.isascii() or "_" in text or any(character.isspace() for character in text):
        not_modelled("this spelling of a Fraction")
    top, slash, bottom = text.partition("/")
    if slash and bottom.isdigit():
        return int(top), int(bottom)
    digits, marker, power = text.lower().partition("e")
    whole, _, decimals = digits.partition(".")
    if decimals and not decimals.isdigit():
        raise ValueError(f"Invalid literal for Fraction: {text!r}")
    number, exponent = int(whole + decimals), (int(power) if marker else 0) - len(decimals)
    return (number * 10**exponent, 1) if exponent >= 0 else (number, 10**-exponent)


def _of_class(cls: Any, top: int, bottom: int) -> Any:
    """A subclass's own constructor is not called."""
    return Fraction.__new__(cls, top, bottom)


def _nearest(x: Fraction, limit: int) -> Fraction:
    """Walks the continued fraction of x. The answer is its last convergent within the limit, or a step past that."""
    earlier, last = (0, 1), (1, 0)
    top, bottom = x.numerator, x.denominator
    while earlier[1] + top // bottom * last[1] <= limit:
        steps = top // bottom
        earlier, last = last, (earlier[0] + steps * last[0], earlier[1] + steps * last[1])
        top, bottom = bottom, top % bottom
    steps = (limit - earlier[1]) // last[1]
    convergent, beyond = Fraction(*last), Fraction(earlier[0] + steps * last[0], earlier[1] + steps * last[1])
    return beyond if abs(beyond - x) < abs(convergent - x) else convergent


class Fraction:
    __slots__ = ("_denominator", "_numerator")
    _numerator: int
    _denominator: int

    def __new__(cls, numerator: Any = 0, denominator: Any = None) -> Any:
        if denominator is not None:
            if not _is_rational(numerator) or not _is_rational(denominator):
                raise TypeError("both arguments should be Rational instances")
            top = numerator.numerator * denominator.denominator
            bottom = numerator.denominator * denominator.numerator
        elif _is_rational(numerator) or isinstance(numerator, float) or is_decimal_class(type(numerator)):
            top, bottom = numerator.as_integer_ratio()
        elif isinstance(numerator, str):
            top, bottom = _parse(numerator)
        else:
            raise TypeError("argument should be a string or a Rational instance")
        if bottom == 0:
            raise ZeroDivisionError(f"Fraction({top}, 0)")
        shared = common_divisor(top, bottom) if bottom != 1 else 1
        if bottom < 0:
            shared = -shared
        self = object.__new__(cls)
        self._numerator, self._denominator = top // shared, bottom // shared
        return self

    @property
    def numerator(self) -> int:
        return self._numerator

    @property
    def denominator(self) -> int:
        return self._denominator

    def as_integer_ratio(self) -> tuple[int, int]:
        return self._numerator, self._denominator

    def is_integer(self) -> bool:
        return self._denominator == 1

    @property
    def real(self) -> Fraction:
        return +self

    @property
    def imag(self) -> int:
        return 0

    def conjugate(self) -> Fraction:
        return +self

    @classmethod
    def from_float(cls, f: float) -> Any:
        if not isinstance(f, (int, float)):
            raise TypeError(f"{cls.__name__}.from_float() only takes floats")
        return _of_class(cls, *f.as_integer_ratio())

    @classmethod
    def from_decimal(cls, dec: Any) -> Any:
        if not isinstance(dec, int) and not is_decimal_class(type(dec)):
            raise TypeError(f"{cls.__name__}.from_decimal() only takes Decimals")
        return _of_class(cls, *dec.as_integer_ratio())

    def limit_denominator(self, max_denominator: int = 1_000_000) -> Fraction:
        if max_denominator < 1:
            raise ValueError("max_denominator should be at least 1")
        if not isinstance(max_denominator, int):
            not_modelled("a limit on a denominator that is no int")
        return Fraction(self) if self._denominator <= max_denominator else _nearest(self, max_denominator)

    def __copy__(self) -> Fraction:
        return self if type(self) is Fraction else type(self)(self._numerator, self._denominator)

    def __deepcopy__(self, memo: object) -> Fraction:
        return Fraction.__copy__(self)

    __add__, __radd__ = _operators(
        lambda a, b, c, d: Fraction(a * d + c * b, b * d), lambda x, y: x + y
    )
    __sub__, __rsub__ = _operators(
        lambda a, b, c, d: Fraction(a * d - c * b, b * d), lambda x, y: x - y
    )
    __mod__, __rmod__ = _operators(
        lambda a, b, c, d: Fraction(a * d % (c * b), b * d), lambda x, y: x % y
    )
    __divmod__, __rdivmod__ = _operators(
        lambda a, b, c, d: (a * d // (c * b), Fraction(a * d % (c * b), b * d)), divmod
    )
    __mul__, __rmul__ = _operators(lambda a, b, c, d: Fraction(a * c, b * d), lambda x, y: x * y)
    __truediv__, __rtruediv__ = _operators(
        lambda a, b, c, d: Fraction(a * d, b * c), lambda x, y: x / y
    )
    __floordiv__, __rfloordiv__ = _operators(
        lambda a, b, c, d: a * d // (b * c), lambda x, y: x // y
    )
    __lt__, __le__ = _ordering(lambda x, y: x < y), _ordering(lambda x, y: x <= y)
    __gt__, __ge__ = _ordering(lambda x, y: x > y), _ordering(lambda x, y: x >= y)
    _equals = _ordering(lambda x, y: x == y)

    def __eq__(self, other: Any) -> Any:
        return self._equals(other.real if isinstance(other, complex) and not other.imag else other)

    def __hash__(self) -> int:
        modulus = 2**61 - 1
        if self._denominator % modulus == 0:
            return hash(self._numerator * float("inf"))
        return hash(self._numerator * pow(self._denominator, -1, modulus))

    def __pow__(self, other: Any) -> Any:
        if not _is_rational(other):
            return float(self) ** other
        if other.denominator != 1:
            return float(self) ** float(other)
        top, bottom, n = self._numerator, self._denominator, other.numerator
        return Fraction(top**n, bottom**n) if n >= 0 else Fraction(bottom**-n, top**-n)

    def __rpow__(self, other: Any) -> Any:
        if self._denominator == 1 and self._numerator >= 0:
            return other**self._numerator
        if _is_rational(other):
            return Fraction(other) ** self
        return other ** (self._numerator if self._denominator == 1 else float(self))

    def __neg__(self) -> Fraction:
        return Fraction(-self._numerator, self._denominator)

    def __pos__(self) -> Fraction:
        return Fraction(self)

    def __abs__(self) -> Fraction:
        return Fraction(abs(self._numerator), self._denominator)

    def __bool__(self) -> bool:
        return self._numerator != 0

    def __float__(self) -> float:
        return self._numerator / self._denominator

    def __floor__(self) -> int:
        return self._numerator // self._denominator

    def __ceil__(self) -> int:
        return -(-self._numerator // self._denominator)

    def __trunc__(self) -> int:
        return self.__ceil__() if self._numerator < 0 else self.__floor__()

    __int__ = __trunc__

    def __round__(self, ndigits: int | None = None) -> Any:
        if ndigits is not None:
            if not isinstance(ndigits, int):
                not_modelled("rounding a Fraction to digits that are no int")
            scale = Fraction(10) ** ndigits
            return round(self * scale) / scale
        whole, rest = divmod(self._numerator, self._denominator)
        return whole + (2 * rest + whole % 2 > self._denominator)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._numerator}, {self._denominator})"

    def __str__(self) -> str:
        if self._denominator == 1:
            return str(self._numerator)
        return f"{self._numerator}/{self._denominator}"

    def __format__(self, specification: str) -> str:
        return not_modelled("formatting a Fraction") if specification else str(self)
