import math
import numbers
from fractions import Fraction


def arithmetic(a: int, b: int, c: int):
    """try: 6, -4, 3"""
    x, y = Fraction(a, b), Fraction(c, 6)
    results = x + y, x - y, x * y, 1 - x, -x, abs(x), x**2, round(x, 1), x / y, x % y, 2 / y, y**-1
    return [r.as_integer_ratio() for r in results], x // y, x + 0.5, 2**y, 1.5 / y


def order(a: int, b: int):
    x = Fraction(a, 4)
    return x < b, x == b, b <= x, x != Fraction(b, 2), x > 0.3, x < math.inf, x == "a", bool(x)


def conversions(a: int):
    x = Fraction(a, 2)
    return int(x), float(x), round(x), math.floor(x), math.ceil(x), x.is_integer()


def constants():
    texts = ["3/6", " -1.25 ", "1e3", ".5e-1", "2.", "1/0", "1/-2", "", "1.-5", "a", "1e", "-.5", "1.5/2"]
    made = [_outcome(lambda: repr(Fraction(text)), ()) for text in texts]
    return made, str(Fraction(0.1)), str(Fraction(4, 2)), hash(Fraction(-1, 2)) == hash(-0.5)


def tower():
    classes = numbers.Number, numbers.Complex, numbers.Real, numbers.Rational, numbers.Integral
    return [[isinstance(x, cls) for cls in classes] for x in (True, 1, Fraction(1), 1.0, 1j, "1")]


def nearest(a: int, limit: int):
    """
    only
    try: 3142, 10
    try: -500, 1
    try: 618, 20
    try: 250, 4
    try: 1, 0
    """
    return Fraction(a, 1000).limit_denominator(limit).as_integer_ratio()


def other_constructors():
    x = Fraction.from_float(0.75)
    return str(x), str(x.real), x.imag, str(Fraction.from_decimal(2)), _outcome(Fraction.from_float, ("1",))[:2]
