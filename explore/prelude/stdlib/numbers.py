"""A model of the numeric tower, for isinstance and issubclass."""

from abc import ABCMeta
from fractions import Fraction

from _pinaka.native.core import not_modelled
from _pinaka.values import is_decimal_class


class Number(metaclass=ABCMeta):  # noqa: B024
    @classmethod
    def __subclasshook__(cls, other: type) -> bool:
        return (cls is Number and is_decimal_class(other)) or NotImplemented


class Complex(Number):
    pass


class Real(Complex):
    pass


class Rational(Real):
    pass


class Integral(Rational):
    pass


def _refuse(cls: type) -> None:
    not_modelled("a subclass of a class of the module numbers")


Complex.register(complex)
Real.register(float)
Rational.register(Fraction)
Integral.register(int)
Number.__init_subclass__ = classmethod(_refuse)  # type: ignore[assignment]
