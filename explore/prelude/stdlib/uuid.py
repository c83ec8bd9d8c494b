"""A model of uuid. A UUID is kept as its hexadecimal digits, since programs mostly want its text."""

from __future__ import annotations

from _pinaka.imports import import_module
from _pinaka.native.core import not_modelled
from _pinaka.native.outside import outside_call, outside_result, outside_text
from _pinaka.native.text import end_of_run
from _world import token

TYPE_CHECKING = False
if TYPE_CHECKING:
    import builtins
    from typing import Any

_int, _bytes = int, bytes
_DIGITS = (False, "09AFaf", "", False)
# What int() takes beside ASCII's hexadecimal digits.
_LENIENT = (False, "09AFaf++__xxXX", "ds", False)

RESERVED_NCS, RFC_4122 = "reserved for NCS compatibility", "specified in RFC 4122"
RESERVED_MICROSOFT, RESERVED_FUTURE = "reserved for Microsoft compatibility", "reserved for future definition"


def _parsed(text: Any) -> str:
    digits: str = text.replace("urn:", "").replace("uuid:", "").strip("{}").replace("-", "")
    if len(digits) != 32 or end_of_run(digits, 0, _LENIENT) < 32:
        raise ValueError("badly formed hexadecimal UUID string")
    return digits.lower() if end_of_run(digits, 0, _DIGITS) == 32 else f"{int(digits, 16):032x}"


class UUID:
    __slots__ = ("_digits",)
    _digits: str

    def __init__(
        self,
        hex: str | None = None,
        bytes: builtins.bytes | None = None,
        bytes_le: object = None,
        fields: object = None,
        int: builtins.int | None = None,
        version: builtins.int | None = None,
        *,
        is_safe: object = None,
    ) -> None:
        if sum([form is not None for form in (hex, bytes, bytes_le, fields, int)]) != 1:
            raise TypeError("one of the hex, bytes, bytes_le, fields, or int arguments must be given")
        if hex is not None:
            digits = _parsed(hex)
        elif isinstance(bytes, _bytes):
            digits = bytes.hex()
        elif isinstance(int, _int):
            digits = f"{int:032x}" if 0 <= int < 2**128 else ""
        else:
            not_modelled("a UUID from these arguments")
        if len(digits) != 32 or (version is not None and not 1 <= version <= 5):
            raise ValueError("the value or the version of a UUID is out of range")
        if version is not None:
            digits = f"{digits[:12]}{version:d}{digits[13:16]}{'89ab'[_int(digits[16], 16) % 4]}{digits[17:]}"
        object.__setattr__(self, "_digits", digits)

    def __setattr__(self, name: str, value: object) -> None:
        raise TypeError("UUID objects are immutable")

    @property
    def hex(self) -> str:
        return self._digits

    @property
    def int(self) -> builtins.int:
        return _int(self._digits, 16)

    @property
    def bytes(self) -> builtins.bytes:
        return _bytes.fromhex(self._digits)

    @property
    def node(self) -> builtins.int:
        return _int(self._digits[20:], 16)

    @property
    def urn(self) -> str:
        return "urn:uuid:" + str(self)

    @property
    def variant(self) -> str:
        digit = self._digits[16]
        if digit < "c":
            return RESERVED_NCS if digit < "8" else RFC_4122
        return RESERVED_MICROSOFT if digit < "e" else RESERVED_FUTURE

    @property
    def version(self) -> builtins.int | None:
        return _int(self._digits[12], 16) if self.variant == RFC_4122 else None

    def __str__(self) -> str:
        d = self._digits
        return f"{d[:8]}-{d[8:12]}-{d[12:16]}-{d[16:20]}-{d[20:]}"

    def __repr__(self) -> str:
        return f"{type(self).__name__}('{self}')"

    def __int__(self) -> builtins.int:
        return self.int

    def __hash__(self) -> builtins.int:
        return hash(self.int)

    def __eq__(self, other: object) -> Any:
        return self._digits == other._digits if isinstance(other, UUID) else NotImplemented

    def __lt__(self, other: object) -> Any:
        return self._digits < other._digits if isinstance(other, UUID) else NotImplemented

    def __le__(self, other: object) -> Any:
        return self._digits <= other._digits if isinstance(other, UUID) else NotImplemented

    def __gt__(self, other: object) -> Any:
        return self._digits > other._digits if isinstance(other, UUID) else NotImplemented

    def __ge__(self, other: object) -> Any:
        return self._digits >= other._digits if isinstance(other, UUID) else NotImplemented

    def __copy__(self) -> UUID:
        return _of_digits(self._digits)

    def __deepcopy__(self, memo: object) -> UUID:
        return _of_digits(self._digits)


def _of_digits(digits: str) -> UUID:
    made = object.__new__(UUID)
    object.__setattr__(made, "_digits", digits)
    return made


def _drawn(version: str) -> UUID:
    outside_call("uuid.uuid" + version + "()")
    free = token("09af", 30, 0)
    made = _of_digits(free[:12] + version + free[12:15] + outside_text("89ab", 1) + free[15:])
    return outside_result(made, f"uuid.UUID('{made}')")


def uuid1(node: int | None = None, clock_seq: int | None = None) -> UUID:
    if node is not None or clock_seq is not None:
        not_modelled("uuid1 with a node or a clock sequence")
    return _drawn("1")


def uuid4() -> UUID:
    return _drawn("4")


def _named(algorithm: str, version: int, namespace: UUID, name: str | bytes) -> UUID:
    data = namespace.bytes + (name.encode() if isinstance(name, str) else name)
    return UUID(bytes=getattr(import_module("hashlib", 0), algorithm)(data).digest()[:16], version=version)


def uuid3(namespace: UUID, name: str | bytes) -> UUID:
    return _named("md5", 3, namespace, name)


def uuid5(namespace: UUID, name: str | bytes) -> UUID:
    return _named("sha1", 5, namespace, name)


NAMESPACE_DNS, NAMESPACE_URL, NAMESPACE_OID, NAMESPACE_X500 = [
    _of_digits(f"6ba7b81{n}9dad11d180b400c04fd430c8") for n in "0124"
]
