"""The algorithms that every build has. The real module is a search for those of this build."""

# mypy: disable-error-code="attr-defined"

from __future__ import annotations

import _hashlib

from _pinaka.native.core import not_modelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

md5, sha1, sha224, sha256, sha384, sha512 = _hashlib._CONSTRUCTORS[:6]
sha3_224, sha3_256, sha3_384, sha3_512, shake_128, shake_256 = _hashlib._CONSTRUCTORS[6:]
blake2b, blake2s = _hashlib.blake2b, _hashlib.blake2s
pbkdf2_hmac, scrypt = _hashlib.pbkdf2_hmac, _hashlib.scrypt
algorithms_guaranteed = {algorithm[0] for algorithm in _hashlib._ALGORITHMS}


def new(name: str, data: Any = b"", *, usedforsecurity: bool = True, **others: Any) -> Any:
    if name in ("blake2b", "blake2s"):
        return (blake2b if name == "blake2b" else blake2s)(data, **others)
    if others or not isinstance(name, str):
        not_modelled("hashlib.new with these arguments")
    try:
        return _hashlib.new(name, data)
    except _hashlib.UnsupportedDigestmodError:
        raise ValueError("unsupported hash type " + name) from None
