"""Decimal. It holds the parts of a Value, and leaves the work to _arithmetic."""

from __future__ import annotations

from _pinaka.native.classes import set_own_field
from _pinaka.native.core import MISSING, allocate, assume, lookup, not_modelled, plain, same_object
from _pinaka.native.numbers import common_divisor, copy_sign, is_finite, is_nan
from _pinaka.native.paths import is_known, some_int, usually, written_number
from _pinaka.operators import choose
from _pinaka.values import EXTREME, RARE, UNCOMMON

from . import _arithmetic as arithmetic
from ._context import Context, checked_rounding, current, signal
from ._signals import (
    MAX_EMAX,
    MIN_ETINY,
    ROUND_CEILING,
    ROUND_DOWN,
    ROUND_FLOOR,
    ROUND_HALF_EVEN,
    ConversionSyntax,
    FloatOperation,
    InvalidOperation,
)
from ._tuple import DecimalTuple
from ._value import (
    FAR,
    FINITE,
    INFINITE,
    NAN,
    SIGNALLING,
    Value,
    finished,
    fits,
    infinity,
    invalid,
    order_keys,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# The exponents of an input that are searched first, each with the rarity of the rest.
_ORDINARY_EXPONENTS = (-2, UNCOMMON), (-3, RARE), (0, EXTREME)
_HASH_MODULUS = 2**61 - 1


def _made(value: Value, cls: type | None = None) -> Any:
    self = allocate(Decimal if cls is None else cls)
    set_own_field(self, "_units", value.units)
    set_own_field(self, "_minus", value.minus)
    set_own_field(self, "_exponent", value.exponent)
    set_own_field(self, "_kind", value.kind)
    return self


def _parts(number: Decimal) -> Value:
    """The value as it is held, with no fork. An input's kind may be unknown, and any part that its kind ignores."""
    return Value(number._units, number._minus, number._exponent, number._kind)


def _of_known_kind(number: Decimal) -> Value:
    value = _parts(number)
    if usually(value.kind == FINITE, RARE):
        return Value(value.units, value.minus, value.exponent)
    if value.kind == NAN:
        return Value(value.units, value.minus, 0, NAN)
    return infinity(value.is_negative()) if value.kind == INFINITE else Value(value.units, value.minus, 0, SIGNALLING)


def _value(number: Decimal) -> Value:
    """Forks on an input's kind, and on the ordinary exponents. The last path keeps all others, so none is lost."""
    value = _of_known_kind(number)
    if not is_known(value.exponent):
        for exponent, rarity in _ORDINARY_EXPONENTS:
            if usually(value.exponent == exponent, rarity):
                return Value(value.units, value.minus, exponent)
    return value


def _operand(number: object) -> Value | None:
    if isinstance(number, Decimal):
        return _value(number)
    return Value(+plain(number), False, 0) if isinstance(number, int) else None


def _required(number: object) -> Value:
    value = _operand(number)
    if value is None:
        raise TypeError(f"conversion from {type(number).__name__} to Decimal is not supported")
    return value


def _from_float(x: float, is_text: bool) -> Value:
    """The exact value of a float, or that of its repr. Of a symbolic one, only the sign and the size are kept."""
    if not is_finite(x):
        return Value(0, False, 0, NAN) if is_nan(x) else infinity(x < 0.0)
    if x == 0.0:
        return Value(0, copy_sign(1.0, x) < 0.0, -1 if is_text else 0)
    if is_known(x):
        top, bottom = x.as_integer_ratio()
        places = bottom.bit_length() - 1
        return Value(top * 5**places, False, -places)
    why = "the decimal digits of a symbolic float"
    units, exponent = some_int(why), some_int(why)
    assume((units != 0) & ((units < 0) == (x < 0.0)) & fits(units, 17 if is_text else 767))
    assume((exponent >= -324) & (exponent <= 308) if is_text else (exponent >= -1074) & (exponent <= 0))
    return Value(units, False, exponent)


def _converted(source: Any, context: Context | None, is_lenient: bool) -> Value:
    """Only a signal needs the context."""
    if isinstance(source, Decimal):
        return _parts(source)
    if isinstance(source, float):
        signal(current(context), (FloatOperation, True))
        return _from_float(plain(source), False)
    if not isinstance(source, (str, tuple, list)):
        return _required(source)
    number = written_number(plain(source)) if isinstance(source, str) else None
    if number is not None:
        return _from_float(number, True) if isinstance(number, float) else Value(number, False, 0)
    from ._text import from_parts, parsed

    value = parsed(plain(source), is_lenient) if isinstance(source, str) else from_parts(source)
    return invalid(current(context), ConversionSyntax) if value is None else value


def created(source: object, context: Context) -> Any:
    """Context.create_decimal."""
    value = _value(_made(_converted(source, context, False)))
    if value.is_nan() and not fits(value.units, context.prec - context.clamp):
        value = invalid(context, ConversionSyntax)
    return _made(finished(value, context) if value.kind == FINITE else value)


def operate(name: str, operands: tuple[Any, ...], context: Context) -> Any:
    """A method of Context."""
    if name == "power" and len(operands) == 3:
        not_modelled("a modular power of a Decimal")
    if len(operands) != (1 if name in ("plus", "minus", "absolute", "normalize", "sqrt") else 2):
        raise TypeError("wrong number of arguments")
    return _made(getattr(arithmetic, name)(*[_required(operand) for operand in operands], context))


def _operators(operation: Callable[[Value, Value, Context], Value]) -> tuple[Any, Any]:
    def forward(self: Decimal, other: object, /) -> Any:
        if not isinstance(other, (Decimal, int)):
            return NotImplemented
        return _made(operation(_value(self), _required(other), current()))

    def reflected(self: Decimal, other: object, /) -> Any:
        if not isinstance(other, (Decimal, int)):
            return NotImplemented
        return _made(operation(_required(other), _value(self), current()))

    return forward, reflected


def _binary_method(operation: Callable[[Value, Value, Context], Value]) -> Any:
    return lambda self, other, context=None: _made(operation(_value(self), _required(other), current(context)))


def _whole_and_rest(a: Any, b: Any) -> Any:
    if not isinstance(a, (Decimal, int)) or not isinstance(b, (Decimal, int)):
        return NotImplemented
    top, bottom = _required(a), _required(b)
    whole, rest = arithmetic.divide_with_remainder(top, bottom, current())
    return _made(whole), _made(rest)


def _is_plain_zero(number: Any) -> bool:
    if isinstance(number, Decimal):
        return is_known(number._kind) and is_known(number._units) and number._kind == FINITE and number._units == 0
    return isinstance(number, int) and is_known(plain(number)) and plain(number) == 0


def _sign_only(number: Decimal) -> Value:
    value = _of_known_kind(number)
    return Value(value.units, value.minus, 0, value.kind)


def _comparands(self: Decimal, other: Any, is_equality: bool) -> tuple[Value, Value] | None:
    """A comparison with 0 needs no exponent, and so holds for all of them at once."""
    if _is_plain_zero(other):
        return _sign_only(self), Value(0, False, 0)
    if isinstance(other, Decimal) and _is_plain_zero(self):
        return Value(0, False, 0), _sign_only(other)
    if isinstance(other, (Decimal, int)):
        return _value(self), _required(other)
    if isinstance(other, complex) and is_equality:
        other = other.real if other.imag == 0.0 else None
    if isinstance(other, float):
        context = current()
        if not is_equality or not context.traps._set[FloatOperation]:
            signal(context, (FloatOperation, True))
        elif context._flags is not None:
            context._flags[FloatOperation] = True
        return _value(self), _value(_made(_from_float(plain(other), False)))
    if lookup(type(other), "denominator") is MISSING:
        return None
    from numbers import Rational

    if not isinstance(other, Rational):
        return None
    value = _value(self)
    scaled = Value(value.units * int(other.denominator), value.minus, value.exponent, value.kind)
    return scaled, Value(int(other.numerator), False, 0)


def _may_be_one_nan(a: Decimal, b: object) -> bool:
    """A container finds a NaN by its identity, which an input does not keep: it is made anew at each read."""
    if not isinstance(b, Decimal) or same_object(a, b) or is_known(a._kind) or is_known(b._kind):
        return False
    return (a._kind == b._kind) & (a._units == b._units)


def _comparison(holds: Callable[[int, int], bool], is_equality: bool) -> Any:
    def compare(self: Decimal, other: object, /) -> Any:
        pair = _comparands(self, other, is_equality)
        if pair is None:
            return NotImplemented
        a, b = pair
        if a.is_nan() or b.is_nan():
            signal(current(), (InvalidOperation, not is_equality or SIGNALLING in (a.kind, b.kind)))
            if is_equality and _may_be_one_nan(self, other):
                not_modelled("whether two NaNs among the inputs are one object")
            return is_equality and holds(0, 1)
        return holds(*order_keys(a, b))

    return compare


def _finite(number: Decimal) -> Value:
    value = _value(number)
    if value.is_nan():
        raise ValueError("cannot convert NaN to integer")
    if value.kind == INFINITE:
        raise OverflowError("cannot convert Infinity to integer")
    return value


def _to_int(rounding: str) -> Any:
    return lambda self: arithmetic.rescaled(_finite(self), 0, rounding)[0].units


def _to_integral(is_exact: bool) -> Any:
    def method(self: Decimal, rounding: str | None = None, context: Context | None = None) -> Any:
        context = current(context)
        mode = context.rounding if rounding is None else checked_rounding(rounding)
        return _made(arithmetic.integral(_value(self), mode, is_exact, context))

    return method


def _text_of(number: Decimal, capitals: int, is_engineering: bool = False) -> str:
    from ._text import text_of

    return text_of(_value(number), capitals, is_engineering)


# pinaka: in-c immutable as-input cached-by=_units
class Decimal:
    __module__ = "decimal"
    __slots__ = ("_exponent", "_kind", "_minus", "_units")
    _units: int
    _minus: bool
    _exponent: int
    _kind: int

    def __new__(cls, value: Any = 0, context: Context | None = None) -> Any:
        if context is not None:
            current(context)
        if cls is Decimal and type(value) is Decimal:
            return value
        parts = _converted(value, context, True)
        if isinstance(value, (str, tuple, list)) and abs(parts.exponent) > MAX_EMAX // 2:
            if parts.exponent < MIN_ETINY or parts.adjusted() > MAX_EMAX:
                parts = invalid(current(context))
        return _made(parts, cls)

    @staticmethod
    def _input_parts() -> Any:
        return (
            ("_units", "int(__import__('decimal').Decimal($.as_tuple()[:2] + (0,)))", int),
            ("_minus", "$.is_signed()", bool),
            ("_exponent", "$.as_tuple().exponent", range(MIN_ETINY, MAX_EMAX + 1), range(-3, 1)),
            ("_kind", "{'n': 1, 'F': 2, 'N': 3}.get($.as_tuple().exponent, 0)", range(4), range(1)),
        )

    @staticmethod
    def _input_text(name_of: Callable[[type], str], units: str, minus: str, exponent: str, kind: str) -> str:
        from ._text import text_of

        value = Value(_spelled_int(units), minus == "True", int(exponent), int(kind))
        return f"{name_of(Decimal)}('{text_of(value, 1, False)}')"

    def _seen_parts(self) -> dict[str, Any]:
        value = _of_known_kind(self)
        exponent = (value.exponent, "n", "F", "N")[value.kind]
        return {"sign": int(value.is_negative()), "digits": abs(value.units), "exponent": exponent}

    @classmethod
    def from_float(cls, f: float, /) -> Any:
        if not isinstance(f, (int, float)):
            raise TypeError("argument must be int or float")
        number = _made(_from_float(plain(f), False) if isinstance(f, float) else _required(f))
        return number if cls is Decimal else cls(number)

    __add__, __radd__ = _operators(arithmetic.add)
    __sub__, __rsub__ = _operators(arithmetic.subtract)
    __mul__, __rmul__ = _operators(arithmetic.multiply)
    __truediv__, __rtruediv__ = _operators(arithmetic.divide)
    __floordiv__, __rfloordiv__ = _operators(arithmetic.divide_int)
    __mod__, __rmod__ = _operators(arithmetic.remainder)
    _power, __rpow__ = _operators(arithmetic.power)

    def __pow__(self, other: object, modulus: object = None, /) -> Any:
        return self._power(other) if modulus is None else not_modelled("a modular power of a Decimal")

    def __divmod__(self, other: object, /) -> Any:
        return _whole_and_rest(self, other)

    def __rdivmod__(self, other: object, /) -> Any:
        return _whole_and_rest(other, self)

    def __pos__(self) -> Any:
        return _made(arithmetic.plus(_value(self), current()))

    def __neg__(self) -> Any:
        return _made(arithmetic.minus(_value(self), current()))

    def __abs__(self) -> Any:
        return _made(arithmetic.absolute(_value(self), current()))

    __eq__, __ne__ = _comparison(lambda a, b: a == b, True), _comparison(lambda a, b: a != b, True)
    __lt__, __le__ = _comparison(lambda a, b: a < b, False), _comparison(lambda a, b: a <= b, False)
    __gt__, __ge__ = _comparison(lambda a, b: a > b, False), _comparison(lambda a, b: a >= b, False)

    def __hash__(self) -> int:
        value = _value(self)
        if value.kind == SIGNALLING:
            raise TypeError("Cannot hash a signaling NaN value")
        if value.kind != FINITE:
            return object.__hash__(self) if value.kind == NAN else hash(choose(value.minus, -314_159, 314_159))
        if -FAR < value.exponent < 0 and value.units % 10**-value.exponent == 0:
            return hash(value.units // 10**-value.exponent)
        return hash(value.units * pow(10, value.exponent, _HASH_MODULUS))

    def __bool__(self) -> bool:
        return (self._kind != FINITE) | (self._units != 0)

    __int__ = __trunc__ = _to_int(ROUND_DOWN)
    __floor__, __ceil__ = _to_int(ROUND_FLOOR), _to_int(ROUND_CEILING)

    def __round__(self, ndigits: Any = MISSING, /) -> Any:
        if ndigits is MISSING:
            return arithmetic.rescaled(_finite(self), 0, ROUND_HALF_EVEN)[0].units
        if not isinstance(ndigits, int):
            raise TypeError("optional arg must be an integer")
        if not -(2**63) <= ndigits < 2**63:
            raise OverflowError("Python int too large to convert to C ssize_t")
        return _made(arithmetic.quantize(_value(self), Value(1, False, -plain(ndigits)), current()))

    def __float__(self) -> float:
        value = _value(self)
        if value.kind == SIGNALLING:
            raise ValueError("cannot convert signaling NaN to float")
        sign: float = choose(value.is_negative(), -1.0, 1.0)
        if value.kind != FINITE:
            return copy_sign(float("nan" if value.kind == NAN else "inf"), sign)
        if value.units == 0 or (value.exponent < -FAR and value.adjusted() < -400):
            return copy_sign(0.0, sign)
        places = -value.exponent if value.exponent < 0 else 0
        # Halfway past the greatest float, a number rounds to infinity.
        if value.exponent > 400 or not usually(abs(value.scaled_to(-places)) < (2**1024 - 2**970) * 10**places, RARE):
            return copy_sign(float("inf"), sign)
        return value.scaled_to(-places) / 10**places  # type: ignore[no-any-return]

    def __complex__(self) -> complex:
        return complex(Decimal.__float__(self))

    def as_integer_ratio(self) -> tuple[int, int]:
        value = _finite(self)
        if value.units == 0 or value.exponent >= 0:
            return value.units and value.scaled_to(0), 1
        shared = common_divisor(value.units, 10**-value.exponent)
        return value.units // shared, 10**-value.exponent // shared

    def as_tuple(self) -> DecimalTuple:
        from ._text import digits_of_tuple

        value = _value(self)
        exponent = (value.exponent, "n", "F", "N")[value.kind]
        return DecimalTuple(int(value.is_negative()), digits_of_tuple(value), exponent)

    def quantize(self, exp: object, rounding: str | None = None, context: Context | None = None) -> Any:
        context, mode = current(context), None if rounding is None else checked_rounding(rounding)
        return _made(arithmetic.quantize(_value(self), _required(exp), context, mode))

    to_integral_value = to_integral = _to_integral(False)
    to_integral_exact = _to_integral(True)
    compare, scaleb = _binary_method(arithmetic.compare), _binary_method(arithmetic.scaleb)
    max, min = _binary_method(arithmetic.maximum), _binary_method(arithmetic.minimum)

    def normalize(self, context: Context | None = None) -> Any:
        return _made(arithmetic.normalize(_value(self), current(context)))

    def sqrt(self, context: Context | None = None) -> Any:
        return _made(arithmetic.sqrt(_value(self), current(context)))

    def adjusted(self) -> int:
        return choose(self._kind == FINITE, _parts(self).adjusted(), 0)  # type: ignore[no-any-return]

    def copy_abs(self) -> Any:
        return _made(_parts(self).size())

    def copy_negate(self) -> Any:
        return _made(_parts(self).negated())

    def copy_sign(self, other: object, context: Context | None = None) -> Any:
        size = _parts(self).size()
        return _made(size.negated() if _required(other).is_negative() else size)

    def same_quantum(self, other: object, context: Context | None = None) -> bool:
        a, b = _value(self), _required(other)
        return a.is_nan() and b.is_nan() or a.kind == b.kind and a.exponent == b.exponent

    def is_finite(self) -> bool:
        return self._kind == FINITE

    def is_infinite(self) -> bool:
        return self._kind == INFINITE

    def is_nan(self) -> bool:
        return (self._kind == NAN) | (self._kind == SIGNALLING)

    def is_qnan(self) -> bool:
        return self._kind == NAN

    def is_snan(self) -> bool:
        return self._kind == SIGNALLING

    def is_zero(self) -> bool:
        return (self._kind == FINITE) & (self._units == 0)

    def is_signed(self) -> bool:
        return _parts(self).is_negative()

    def is_normal(self, context: Context | None = None) -> bool:
        return (self._kind == FINITE) & (self._units != 0) & (_parts(self).adjusted() >= current(context).Emin)

    def is_subnormal(self, context: Context | None = None) -> bool:
        return (self._kind == FINITE) & (self._units != 0) & (_parts(self).adjusted() < current(context).Emin)

    @property
    def real(self) -> Decimal:
        return self

    @property
    def imag(self) -> Any:
        return _made(Value(0, False, 0))

    def conjugate(self) -> Decimal:
        return self

    def __copy__(self) -> Decimal:
        return self

    def __deepcopy__(self, memo: object, /) -> Decimal:
        return self

    def __str__(self) -> str:
        return _text_of(self, current().capitals)

    def __repr__(self) -> str:
        return f"Decimal('{_text_of(self, current().capitals)}')"

    def to_eng_string(self, context: Context | None = None) -> str:
        return _text_of(self, current(context).capitals, True)

    def __format__(self, specification: str, /) -> str:
        from ._format import formatted

        return formatted(_value(self), specification, current())


def _spelled_int(text: str) -> int:
    """Reads an int as a counterexample writes it, which may be a power."""
    base, _, exponent = text.removeprefix("-").partition("**")
    size: int = int(base, 0) ** int(exponent or "1")
    return -size if text[0] == "-" else size
