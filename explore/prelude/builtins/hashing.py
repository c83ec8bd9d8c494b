"""hash(); see _pinaka/hashing.py."""

from typing import Any

from _pinaka.hashing import HashCode
from _pinaka.native.containers import hashing_depth, plain_hash
from _pinaka.native.core import call_special, plain
from _pinaka.operators import choose


def hash(obj: object, /) -> Any:
    code = call_special(obj, "__hash__")
    if type(code) is HashCode:
        return code
    if not isinstance(code, int):
        raise TypeError("__hash__ method should return an integer")
    code = +plain(code)
    if hashing_depth(0):
        return code
    fits = (code >= -(2**63)) & (code < 2**63) & (code != -1)
    return choose(fits, code, plain_hash(code))
