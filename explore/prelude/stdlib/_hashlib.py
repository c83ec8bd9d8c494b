"""Digests. An object keeps all that it has been fed, and a digest of symbolic data is any bytes of its size."""

# pinaka-file: in-c

from __future__ import annotations

from _pinaka.native.core import MISSING, allocate, not_modelled
from _pinaka.native.formats import digest_of, hmac_of, pbkdf2_key, scrypt_key
from _pinaka.native.text import bytes_like, concretized, latin1
from _pinaka.operators import as_c_int, as_index

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Each algorithm with the sizes of its digest and of its block.
_ALGORITHMS = (
    *(("md5", 16, 64), ("sha1", 20, 64), ("sha224", 28, 64), ("sha256", 32, 64), ("sha384", 48, 128)),
    *(("sha512", 64, 128), ("sha3_224", 28, 144), ("sha3_256", 32, 136), ("sha3_384", 48, 104), ("sha3_512", 64, 72)),
    *(("shake_128", 0, 168), ("shake_256", 0, 136), ("blake2b", 64, 128), ("blake2s", 32, 64)),
)
# How each other name starts that some build of OpenSSL knows. An object identifier starts with a digit.
_OTHER_NAMES = tuple("md sha blake ri rmd sm3 whirl ssl3 rsa keccak null id- gost 1 2".split())


# pinaka: in-python
class UnsupportedDigestmodError(ValueError):
    pass


def _algorithm(name: Any) -> tuple[str, int, int]:
    if not isinstance(name, str):
        raise TypeError("name must be a string")
    name = str.__str__(name)
    for algorithm in _ALGORITHMS:
        if name == algorithm[0] or algorithm[0].isalnum() and name == algorithm[0].upper() != "BLAKE2" + name[-1:]:
            return algorithm
    if not name.isascii() or "\0" in name or name.lower().startswith(_OTHER_NAMES):
        not_modelled(f"the digest {concretized(name, 'a symbolic name of a digest')!r}")
    raise UnsupportedDigestmodError("unsupported hash type")


def _content(data: Any) -> str:
    if isinstance(data, str):
        raise TypeError("Strings must be encoded before hashing")
    return latin1(data)


class _Digest:
    def __init__(self, algorithm: tuple[str, int, int], data: str, key: str = "") -> None:
        self.name, self.digest_size, self.block_size = algorithm
        self._data, self._key = data, key

    def update(self, data: Any, /) -> None:
        self._data += _content(data)

    def copy(self) -> Any:
        other = allocate(type(self))
        _Digest.__init__(other, (self.name, self.digest_size, self.block_size), self._data, self._key)
        return other

    def digest(self, length: int = MISSING) -> bytes:
        if (length is MISSING) == (self.digest_size == 0):
            raise TypeError("only a digest of variable size takes a length, and it needs one")
        size = self.digest_size or as_index(length)
        if not 0 <= size < 2**29:
            not_modelled("a digest of this length")
        return bytes_like(b"", digest_of(self.name, self._data, size, self._key))

    def hexdigest(self, length: int = MISSING) -> str:
        return self.digest(length).hex()


# pinaka: final inexact-class
class HASH(_Digest):
    pass


class _Blake2(_Digest):
    def __init__(
        self,
        data: Any = b"",
        /,
        *,
        digest_size: int = MISSING,
        key: Any = b"",
        usedforsecurity: bool = True,
        **rest: Any,
    ) -> None:
        if rest:
            not_modelled("BLAKE2 with a salt, a person or a tree")
        name, most, block = _algorithm(type(self).__name__)
        size, secret = most if digest_size is MISSING else as_c_int(digest_size), latin1(key)
        if not 1 <= size <= most or len(secret) > most:
            raise ValueError(f"the digest and the key have at most {most} bytes")
        _Digest.__init__(self, (name, size, block), _content(data), secret)


class blake2b(_Blake2):
    pass


class blake2s(_Blake2):
    pass


def new(name: str, string: Any = b"", *, usedforsecurity: bool = True) -> HASH:
    data = _content(string)
    return HASH(_algorithm(name), data)


# pinaka: makes-builtins
def _constructor(name: str) -> Any:
    def construct(string: Any = b"", *, usedforsecurity: bool = True) -> HASH:
        return new(name, string)

    construct.__name__ = construct.__qualname__ = "openssl_" + name
    return construct


_CONSTRUCTORS = tuple([_constructor(algorithm[0]) for algorithm in _ALGORITHMS[:12]])
openssl_md5, openssl_sha1, openssl_sha224, openssl_sha256, openssl_sha384, openssl_sha512 = _CONSTRUCTORS[:6]
openssl_sha3_224, openssl_sha3_256, openssl_sha3_384, openssl_sha3_512 = _CONSTRUCTORS[6:10]
openssl_shake_128, openssl_shake_256 = _CONSTRUCTORS[10:]


def _fixed_algorithm(digestmod: Any) -> tuple[str, int, int]:
    if isinstance(digestmod, str):
        algorithm = _algorithm(digestmod)
    elif digestmod in _CONSTRUCTORS:
        algorithm = _ALGORITHMS[_CONSTRUCTORS.index(digestmod)]
    else:
        raise UnsupportedDigestmodError("Unsupported digestmod")
    if algorithm[0].startswith(("shake", "blake")):
        not_modelled(f"a key that is derived with {algorithm[0]}")
    return algorithm


# pinaka: final
class HMAC:
    def __init__(self, algorithm: tuple[str, int, int], key: str, data: str) -> None:
        self._name, self.digest_size, self.block_size = self._algorithm = algorithm
        self.name = "hmac-" + self._name
        self._key, self._data = key, data

    def update(self, msg: Any) -> None:
        self._data += _content(msg)

    def copy(self) -> HMAC:
        return HMAC(self._algorithm, self._key, self._data)

    def digest(self) -> bytes:
        return bytes_like(b"", hmac_of(self._name, self._data, self.digest_size, self._key))

    def hexdigest(self) -> str:
        return self.digest().hex()


def hmac_new(key: Any, msg: Any = b"", digestmod: Any = MISSING) -> HMAC:
    secret = latin1(key)
    if digestmod is MISSING:
        raise TypeError("Missing required parameter 'digestmod'.")
    return HMAC(_fixed_algorithm(digestmod), secret, "" if msg is None else _content(msg))


def hmac_digest(key: Any, msg: Any, digest: Any) -> bytes:
    return hmac_new(key, bytes_like(b"", latin1(msg)), digest).digest()


def compare_digest(a: Any, b: Any, /) -> bool:
    if not (isinstance(a, str) and isinstance(b, str)):
        return latin1(a) == latin1(b)
    if not (str.isascii(a) and str.isascii(b)):
        raise TypeError("comparing strings with non-ASCII characters is not supported")
    return str.__eq__(a, b)


def _positive_int(value: Any, what: str) -> int:
    number = as_index(value)
    if not -(2**63) <= number < 2**31:
        raise OverflowError(f"{what} is too great.")
    if number < 1:
        raise ValueError(f"{what} must be greater than 0.")
    return number


def pbkdf2_hmac(hash_name: str, password: Any, salt: Any, iterations: int, dklen: int | None = None) -> bytes:
    if not isinstance(hash_name, str):
        raise TypeError("pbkdf2_hmac() argument 'hash_name' must be str")
    secret, spice, rounds = latin1(password), latin1(salt), as_index(iterations)
    if not -(2**63) <= rounds < 2**63:
        raise OverflowError("Python int too large to convert to C long")
    name, size, _ = _fixed_algorithm(hash_name)
    rounds = _positive_int(rounds, "iteration value")
    size = size if dklen is None else _positive_int(dklen, "key length")
    return bytes_like(b"", pbkdf2_key(name, secret, spice, rounds, size))


def scrypt(password: Any, *, salt: Any, n: int, r: int, p: int, maxmem: int = 0, dklen: int = 64) -> bytes:
    secret, spice, most, size = latin1(password), latin1(salt), as_index(maxmem), as_index(dklen)
    if not (isinstance(n, int) and isinstance(r, int) and isinstance(p, int)):
        raise TypeError("n, r and p must be ints")
    if not (-(2**63) <= most < 2**63 and -(2**63) <= size < 2**63):
        raise OverflowError("Python int too large to convert to C long")
    if not 0 <= n < 2**64:
        raise TypeError("n is required and must be an unsigned int")
    n = as_index(n)
    if n not in [2**bits for bits in range(1, 64)]:
        raise ValueError("n must be a power of 2.")
    if not (0 <= r < 2**64 and 0 <= p < 2**64):
        raise TypeError("r and p are required and must be unsigned ints")
    if not (0 <= most <= 2**31 - 1 and 0 < size <= 2**31 - 1):
        raise ValueError("maxmem or dklen is out of range")
    if r == 0 or p == 0 or r == 1 and n >= 2**16 or 128 * r * (n + p + 2) > (most or 2**25):
        raise ValueError("Invalid parameter combination for n, r, p, maxmem.")
    return bytes_like(b"", scrypt_key(secret, spice, n, as_index(r), as_index(p), size))
