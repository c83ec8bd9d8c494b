"""The algorithms that every build has. The real module is a search for those of this build."""

from __future__ import annotations

import _hashlib
from _hashlib import HASH as _HASH
from _hashlib import _algorithm, _content
from _pinaka.native.core import not_modelled
from _pinaka.native.text import latin1
from _pinaka.operators import as_c_int

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

md5, sha1, sha224, sha256, sha384, sha512 = _hashlib._CONSTRUCTORS[:6]
sha3_224, sha3_256, sha3_384, sha3_512, shake_128, shake_256 = _hashlib._CONSTRUCTORS[6:]
pbkdf2_hmac, scrypt = _hashlib.pbkdf2_hmac, _hashlib.scrypt
algorithms_guaranteed = {algorithm[0] for algorithm in _hashlib._ALGORITHMS}


def _blake2(name: str, data: Any, digest_size: int, key: Any, others: dict[str, Any]) -> _HASH:
    if others:
        not_modelled(f"{name} with a salt, a person or a tree")
    _, most, block = _algorithm(name)
    size, secret = as_c_int(digest_size), latin1(key)
    if not 1 <= size <= most or len(secret) > most:
        raise ValueError(f"the digest and the key have at most {most} bytes")
    return _HASH((name, size, block), _content(data), secret)


def blake2b(
    data: Any = b"", /, *, digest_size: int = 64, key: Any = b"", usedforsecurity: bool = True, **others: Any
) -> _HASH:
    return _blake2("blake2b", data, digest_size, key, others)


def blake2s(
    data: Any = b"", /, *, digest_size: int = 32, key: Any = b"", usedforsecurity: bool = True, **others: Any
) -> _HASH:
    return _blake2("blake2s", data, digest_size, key, others)


def new(name: str, data: Any = b"", *, usedforsecurity: bool = True, **others: Any) -> _HASH:
    if others or not isinstance(name, str):
        not_modelled("hashlib.new with these arguments")
    try:
        return _hashlib.new(name, data)
    except _hashlib.UnsupportedDigestmodError:
        raise ValueError("unsupported hash type " + name) from None
