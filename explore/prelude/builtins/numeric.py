"""The builtins that compute with numbers."""

from typing import Any

from _pinaka.native.core import MISSING, call_special, lookup, not_modelled, plain
from _pinaka.native.numbers import common_divisor, modular_power
from _pinaka.operators import as_index, binary_operation
from _pinaka.values import is_decimal_class


def divmod(a: Any, b: Any, /) -> Any:
    if type(a) is int and type(b) is int:
        return a // b, a % b
    return binary_operation(a, b, "__divmod__", "__rdivmod__", "divmod()")


def round(number: object, ndigits: object = None) -> Any:
    if ndigits is None:
        result = call_special(number, "__round__")
    else:
        result = call_special(number, "__round__", ndigits)
    if result is MISSING:
        raise TypeError(f"type {type(number).__name__} doesn't define __round__ method")
    return result


def pow(base: Any, exp: Any, mod: Any = None) -> Any:
    if mod is None:
        return base**exp
    method = lookup(type(base), "__pow__")
    if method is lookup(int, "__pow__") or method is lookup(float, "__pow__"):
        if isinstance(base, int) and isinstance(exp, int) and isinstance(mod, int):
            return _modular(as_index(plain(base)), as_index(plain(exp)), as_index(plain(mod)))
        if isinstance(base, float) or isinstance(exp, float):
            raise TypeError("pow() 3rd argument not allowed unless all arguments are integers")
        if isinstance(exp, complex) or (isinstance(exp, int) and isinstance(mod, complex)):
            raise ValueError("complex modulo")
        if is_decimal_class(type(exp)) or is_decimal_class(type(mod)):
            not_modelled("a modular power of a Decimal")
    elif method is not MISSING:
        result = call_special(base, "__pow__", exp, mod)
        if result is not NotImplemented:
            return result
    raise TypeError("unsupported operand type(s) for ** or pow()")


def _modular(base: int, exponent: int, modulus: int) -> int:
    if modulus == 0:
        raise ValueError("pow() 3rd argument cannot be 0")
    if exponent < 0 and common_divisor(base, modulus) != 1:
        raise ValueError("base is not invertible for the given modulus")
    return modular_power(base, exponent, modulus)
