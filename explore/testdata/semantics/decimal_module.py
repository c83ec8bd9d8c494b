import decimal
import math
import numbers
from decimal import Context, Decimal, localcontext
from fractions import Fraction

_MODES = ["ROUND_" + name for name in "UP DOWN CEILING FLOOR HALF_UP HALF_DOWN HALF_EVEN 05UP".split()]
_AWKWARD = ["-0.0", "1.50", "-7", "3E+200", "9.99E+999999", "1E-1000020", "-Inf", "NaN7", "sNaN"]


def _shown(function, *args):
    try:
        return repr(function(*args))
    except Exception as error:
        return type(error).__name__


def _cents(n):
    return Decimal(n).scaleb(-2)


def arithmetic(a: int, b: int):
    """
    only
    try: 1050, 3
    try: -1, 8
    try: 0, -5
    try: 5, 0
    try: 10**28 - 1, 7
    """
    x = _cents(a)
    return [str(r) for r in (x + b, b - x, x * b, -x, x / 4, x // 3, x % 3, x / b)]


def rounding(a: int):
    """
    only
    try: 25
    try: -35
    try: 501
    try: -4
    """
    x = _cents(a)
    return [str(x.quantize(Decimal("0.1"), mode)) for mode in _MODES], int(x), round(x), math.floor(x), math.ceil(x)


def order(a: int, b: int):
    """
    only
    try: 100, 1
    try: -50, 0
    """
    x = _cents(a)
    return x == b, b < x, x >= 0, x < Fraction(1, 3), x == -0.5, x != "a", bool(x), hash(x) == hash(b), float(x)


def parse(text: str):
    """
    only
    try: " -1_0.50 "
    try: ".5e-7"
    try: "1e"
    try: "-inF"
    try: "snan01"
    try: "\u0663."
    try: ""
    """
    return str(Decimal(text))


def formats(a: int):
    """
    only
    try: -123456789
    try: 995
    """
    return [format(_cents(a), spec) for spec in (",.1f", "+012,.2f", "*^9", ".1e", ".2g", ".0%")]


def binary_operations():
    operations = [
        *(lambda a, b: a + b, lambda a, b: a * b, lambda a, b: a / b, divmod, lambda a, b: a % b),
        *(lambda a, b: a < b, lambda a, b: a == b, Decimal.quantize, Decimal.max),
    ]
    values = [Decimal(text) for text in _AWKWARD]
    return [" ".join([_shown(operation, a, b) for a in values for b in values]) for operation in operations]


def unary_operations():
    operations = [abs, float, Decimal.normalize, Decimal.sqrt, Decimal.as_tuple, Decimal.to_eng_string, Decimal.adjusted]
    return [[_shown(operation, Decimal(text)) for text in _AWKWARD] for operation in operations]


def powers():
    return [_shown(pow, Decimal(base), n) for base in ("1.05", "-1.0", "0", "-3") for n in (0, 3, 360, -7)]


def conversions():
    sources = [0.1, -0.0, float("inf"), True, (1, (0, 1, 5), -1), (0, (), "N"), (2, (), 0), None, "1e1000000000000000000"]
    tower = isinstance(Decimal(1), numbers.Number), isinstance(Decimal(1), numbers.Real), repr(Fraction(Decimal("-1.25")))
    return [_shown(Decimal, source) for source in sources], tower, {1: "a"}.get(Decimal("1.0")), _shown(lambda: Decimal(1) + 1.0)


def contexts():
    with localcontext(prec=3, rounding=decimal.ROUND_DOWN) as local:
        local.clear_flags()
        third, flagged = Decimal(2) / 3, (local.flags[decimal.Inexact], local.flags[decimal.Overflow])
        local.traps[decimal.Inexact] = True
        trapped = _shown(lambda: Decimal(2) / 3)
    quiet = Context(prec=2, Emax=3, traps=[])
    results = quiet.divide(1, 0), quiet.divide(0, 0), quiet.multiply(999, 99), quiet.create_decimal("1.25")
    return str(third), flagged, trapped, decimal.getcontext().prec, repr(results), _shown(setattr, quiet, "prec", 0)
