"""A model of secrets, in which each token is one draw from the world."""

from __future__ import annotations

from _pinaka.imports import import_module
from _pinaka.native.classes import opaque
from _pinaka.native.core import assume
from _pinaka.native.outside import is_concrete_run, outside_call, outside_result
from _pinaka.native.text import bytes_like
from _pinaka.operators import as_index, as_size
from _world import between, token

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

DEFAULT_ENTROPY = 32


def _size(call: str, nbytes: int | None) -> int:
    size = as_size(DEFAULT_ENTROPY if nbytes is None else nbytes)
    if size < 0:
        raise ValueError("negative argument not allowed")
    outside_call(call, size)
    return size


def token_bytes(nbytes: int | None = None) -> bytes:
    return outside_result(bytes_like(b"", token("\0\xff", _size("secrets.token_bytes({})", nbytes), 8)))


def token_hex(nbytes: int | None = None) -> str:
    return outside_result(token("09af", 2 * _size("secrets.token_hex({})", nbytes), 16))


def token_urlsafe(nbytes: int | None = None) -> str:
    size = _size("secrets.token_urlsafe({})", nbytes)
    text = token("--09AZ__az", (4 * size + 2) // 3, 11)
    if is_concrete_run() and size % 3:
        assume(text[-1] in ("AQgw" if size % 3 == 1 else "AEIMQUYcgkosw048"))  # its last bits are padding
    return outside_result(text)


def randbelow(exclusive_upper_bound: int) -> int:
    if exclusive_upper_bound <= 0:
        raise ValueError("Upper bound must be positive.")
    if not isinstance(exclusive_upper_bound, int):
        raise AttributeError("the bound has no attribute 'bit_length'")
    outside_call("secrets.randbelow({})", exclusive_upper_bound)
    return outside_result(between(0, exclusive_upper_bound - 1))


def randbits(k: int) -> int:
    k = as_index(k)
    if k < 0:
        raise ValueError("number of bits must be non-negative")
    outside_call("secrets.randbits({})", k)
    return outside_result(between(0, (1 << k) - 1))


def choice(seq: Sequence[Any]) -> Any:
    if len(seq) == 0:
        raise IndexError("Cannot choose from an empty sequence")
    return seq[randbelow(len(seq))]


def __getattr__(name: str) -> Any:
    return import_module("hmac", 0).compare_digest if name == "compare_digest" else opaque("secrets." + name)
