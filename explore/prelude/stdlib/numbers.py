"""A model of the numeric tower, for isinstance and issubclass."""

from abc import ABCMeta
from fractions import Fraction

from _pinaka.native.core import not_modelled
from _pinaka.values import is_decimal_class


# pinaka: stateless
class Number(metaclass=ABCMeta):  # noqa: B024
    __slots__ = ()
    __hash__ = None  # type: ignore[assignment]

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
    not_modelled("a subclass of numbers.Complex, whose mixins are left out,")


Complex.register(complex)
Real.register(float)
Rational.register(Fraction)
Integral.register(int)
Complex.__init_subclass__ = classmethod(_refuse)  # type: ignore[assignment]
