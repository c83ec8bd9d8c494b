"""What bytes and bytearray share. Both work on their Latin-1 text, with the methods of str."""

from collections.abc import Iterable
from typing import Any

from _pinaka.codecs import encode_text
from _pinaka.iteration import listed, tells_length
from _pinaka.native.core import MISSING, call_special, is_library, lookup, not_modelled, plain
from _pinaka.native.formats import mapped, regrouped
from _pinaka.native.text import bytes_like, latin1, quoted_bytes, shield_breaks, shield_classes, unshield
from _pinaka.operators import as_index

_SEARCHES = ("count", "find", "index", "rfind", "rindex", "__contains__")
# In bytes only ASCII has classes and case, so these see the rest through a shield.
_CLASSES = ("isalnum", "isalpha", "isdigit", "islower", "isspace", "istitle", "isupper")
_CASES = ("capitalize", "lower", "swapcase", "title", "upper")


def is_buffer(value: object) -> bool:
    return isinstance(value, (bytes, bytearray)) or lookup(type(value), "__buffer__") is not MISSING


def text_of_buffer(value: Any) -> str:
    """What latin1 gives for all but bytes and bytearray. A model of a buffer has its bytes in _content()."""
    if not is_buffer(value):
        raise TypeError(f"a bytes-like object is required, not '{type(value).__name__}'")
    if not is_library(lookup(type(value), "__buffer__")):
        not_modelled("a class with a __buffer__ of its own")
    return value._content()  # type: ignore[no-any-return]


def bytes_and_buffer(self: Any, other: Any) -> Any:
    return bytes_like(self, latin1(self) + latin1(other))


def translated_bytes(text: str, table: Any, delete: Any) -> str:
    entries = "" if table is None else latin1(table)
    if table is not None and len(entries) != 256:
        raise ValueError("translation table must be 256 characters long")
    if deleted := latin1(delete):
        text = "".join([byte for byte in text if byte not in deleted])
    return mapped(text, entries)


def translation_table(old: str, new: str) -> str:
    if len(old) != len(new):
        raise ValueError("maketrans arguments must have same length")
    table = list(range(256))
    for at in range(len(old)):
        table[ord(old[at])] = ord(new[at])
    return text_of_ints(table)


def bytes_method(name: str, self: Any, *args: Any) -> Any:
    if name in _CLASSES or name in _CASES:
        return _wrapped(self, getattr(shield_classes(latin1(self)), name)(*args))
    if name.endswith("strip") and (not args or args[0] is None):
        args = (b" \t\n\v\f\r", *args[1:])
    if name in _SEARCHES and args and lookup(type(args[0]), "__index__") is not MISSING:
        getattr("", name if name == "__contains__" else "find")("", *args[1:])  # these are checked first
        args = (bytes([args[0]]), *args[1:])
    if name == "__contains__":
        return latin1(*args) in latin1(self)
    result = _wrapped(self, getattr(latin1(self), name)(*[_argument(arg) for arg in args]))
    if name.endswith("partition") and isinstance(self, bytes) and result[1]:
        return result[0], args[0], result[2]
    return result


def _argument(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple([_argument(item) for item in value])
    if isinstance(value, str):
        return [value]  # refused wherever text is wanted, as a str must be
    return latin1(value) if is_buffer(value) else value


def _wrapped(model: Any, result: Any) -> Any:
    if type(result) is str:
        return bytes_like(model, unshield(result))
    if type(result) in (list, tuple):
        return type(result)([bytes_like(model, unshield(part)) for part in result])
    return result


def bytes_split(self: Any, sep: Any, maxsplit: Any, method: str = "split") -> Any:
    most = -1 if maxsplit is MISSING else maxsplit
    if sep is MISSING or sep is None:
        return _wrapped(self, getattr(shield_classes(latin1(self)), method)(None, most))
    return bytes_method(method, self, sep, most)


def bytes_rsplit(self: Any, sep: Any, maxsplit: Any) -> Any:
    return bytes_split(self, sep, maxsplit, "rsplit")


def bytes_lines(self: Any, keepends: Any) -> Any:
    return _wrapped(self, shield_breaks(latin1(self)).splitlines(keepends is not MISSING and keepends))


def bytes_join(self: Any, parts: Iterable[Any]) -> Any:
    return bytes_like(self, latin1(self).join([latin1(part) for part in listed(parts)]))


def bytes_repr(self: Any) -> str:
    text = latin1(self)
    if isinstance(self, bytes):
        return f"b{quoted_bytes(text)}"
    quoted = quoted_bytes(text)
    if "'" in text and '"' not in text:  # A bytearray escapes it even within double quotes.
        quoted = quoted.replace("'", "\\'")
    return f"{type(self).__name__}(b{quoted})"


def bytes_expand_tabs(self: Any, tabsize: Any) -> Any:
    return bytes_method("expandtabs", self, 8 if tabsize is MISSING else as_index(tabsize))


def bytes_hex(self: Any, sep: Any, group: Any) -> str:
    group = 1 if group is MISSING else group
    if type(group) is not int or not -(2**31) <= group < 2**31:
        not_modelled("hex() with this size of group")
    if sep is MISSING:
        text = latin1(self)
        return mapped(regrouped(text, 8, 4, 2 * len(text)), "0123456789abcdef")
    sep = latin1(sep) if type(sep) is bytes else sep
    if type(sep) is not str or len(sep) != 1 or not sep.isascii():
        not_modelled("hex() with this separator")
    pairs = ["0123456789abcdef"[byte // 16] + "0123456789abcdef"[byte % 16] for byte in self]
    start = len(pairs) if group > 0 else 0  # where the groups are counted from
    return "".join([sep + pair if i and group and (i - start) % group == 0 else pair for i, pair in enumerate(pairs)])


def bytes_from_hex(cls: Any, text: str) -> Any:
    numbers = []
    while text := str.lstrip(text, " \t\n\v\f\r"):
        if len(text) < 2 or text[:2].strip("0123456789abcdefABCDEF"):
            raise ValueError("non-hexadecimal number found in fromhex() arg")
        numbers.append(int(text[:2], 16))
        text = text[2:]
    return cls(bytes(numbers))


def text_of_ints(numbers: list[Any]) -> str:
    return "".join([text_of_byte(number) for number in numbers])


def text_of_byte(number: Any) -> str:
    byte = as_index(number)
    if not 0 <= byte < 256:
        raise ValueError("byte must be in range(0, 256)")
    return chr(byte)


def text_of_iterable(source: Any) -> str:
    """The bytes in a buffer, or in an iterable of ints."""
    if is_buffer(source):
        return latin1(source)
    if isinstance(source, str):
        raise TypeError("string argument without an encoding")
    if type(source) in (list, tuple, range):
        return text_of_ints(list(source))
    return "".join([text_of_byte(number) for number in source])


def text_of_source(source: Any, encoding: Any, errors: Any) -> str:
    """The content for the arguments of bytes() or bytearray()."""
    if isinstance(source, str) and encoding is not MISSING:
        return encode_text(plain(source), encoding, errors)
    if encoding is not MISSING or errors is not MISSING:
        raise TypeError("encoding or errors without a string argument")
    if lookup(type(source), "__index__") is MISSING:
        return text_of_iterable(source)
    size = as_index(source)
    if size < 0:
        raise ValueError("negative count")
    return "\0" * size


def own_bytes(source: Any) -> Any:
    """What __bytes__ makes of source, or else source. Unlike bytearray(), bytes() asks for its length."""
    result = call_special(source, "__bytes__")
    if result is not MISSING and not isinstance(result, bytes):
        raise TypeError("__bytes__ returned non-bytes")
    if result is not MISSING:
        return result
    if is_buffer(source):
        return source
    if tells_length(source) and not isinstance(source, str) and lookup(type(source), "__index__") is MISSING:
        return list(source)
    return source
