"""The registry of codecs, and those that CPython writes in C. The package encodings builds the rest on them."""

# pinaka-file: in-c

from __future__ import annotations

from _pinaka.codecs import coding_argument, decode_ascii, decode_utf8, encode_below, encode_utf8
from _pinaka.coding_errors import is_standard_handler, standard_handling
from _pinaka.native.classes import opaque
from _pinaka.native.core import MISSING, not_modelled
from _pinaka.native.paths import reads_setting
from _pinaka.native.text import bytes_like, latin1

from ._charmap import decode_by_table, encode_by_table
from ._escapes import decode_escapes, encode_escapes
from ._units import decode_units, encode_units

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = """
    ascii_decode ascii_encode charmap_build charmap_decode charmap_encode decode encode escape_decode escape_encode
    latin_1_decode latin_1_encode lookup lookup_error raw_unicode_escape_decode raw_unicode_escape_encode
    readbuffer_encode register register_error unicode_escape_decode unicode_escape_encode unregister
    utf_16_be_decode utf_16_be_encode utf_16_decode utf_16_encode utf_16_ex_decode utf_16_le_decode utf_16_le_encode
    utf_32_be_decode utf_32_be_encode utf_32_decode utf_32_encode utf_32_ex_decode utf_32_le_decode utf_32_le_encode
    utf_7_decode utf_7_encode utf_8_decode utf_8_encode
""".split()

utf_7_decode = utf_7_encode = opaque("UTF-7")
escape_decode = escape_encode = readbuffer_encode = opaque("this function of codecs")


class _Registry:
    """The module's state is in an object, so that a call of a method counts as a change to it."""

    def __init__(self) -> None:
        self.searches: list[Any] = []
        self.handlers: dict[str, Any] = {}

    def register(self, search_function: Any, /) -> None:
        if not callable(search_function):
            raise TypeError("argument must be callable")
        if getattr(search_function, "__module__", None) != "encodings":  # which comes first, whenever it is imported
            self.searches.append(search_function)

    def register_error(self, errors: str, handler: Any, /) -> None:
        name = coding_argument(errors, "")
        if not callable(handler):
            raise TypeError("handler must be callable")
        if is_standard_handler(name):
            not_modelled("replacing a standard error handler")
        self.handlers[name] = handler


_found: dict[str, Any] = {}
_registry = _Registry()
register, register_error = _registry.register, _registry.register_error


def unregister(search_function: Any, /) -> None:
    not_modelled("codecs.unregister")


def _standard_codec(name: str) -> Any:
    """It passes by the search function of encodings, whose cache would count as state that outlives a call."""
    from encodings.aliases import aliases

    for module_name in (aliases.get(name) or aliases.get(name.replace(".", "_"), ""), name):
        if module_name and module_name not in ("aliases", "mbcs", "oem") and "." not in module_name:
            try:
                return __import__("encodings." + module_name, fromlist=["getregentry"]).getregentry()
            except ModuleNotFoundError:
                pass
    return None


def lookup(encoding: str, /) -> Any:
    spaced = "".join([c if c.isascii() and c.isalnum() or c == "." else " " for c in coding_argument(encoding, "")])
    name = "_".join(spaced.lower().split())
    codec = _found.get(name) or _standard_codec(name)
    for search in _registry.searches if codec is None else ():
        if (codec := search(name)) is not None:
            break
    if codec is None:
        raise LookupError(f"unknown encoding: {encoding}")
    if not isinstance(codec, tuple) or len(codec) != 4:
        raise TypeError("codec search functions must return 4-tuples")
    _found[name] = codec
    return codec


def _run(function: Any, value: Any, errors: Any) -> Any:
    result = function(value) if errors is MISSING else function(value, coding_argument(errors, ""))
    if not isinstance(result, tuple) or len(result) != 2:
        raise TypeError("a codec must return a tuple (object, integer)")
    return result[0]


def encode(obj: Any, encoding: str = "utf-8", errors: str = MISSING) -> Any:
    return _run(lookup(encoding)[0], obj, errors)


def decode(obj: Any, encoding: str = "utf-8", errors: str = MISSING) -> Any:
    return _run(lookup(encoding)[1], obj, errors)


# pinaka: makes-builtins
def lookup_error(name: str, /) -> Any:
    name = coding_argument(name, "")

    def handler(error: Any, /) -> Any:
        return standard_handling(name, error)

    if is_standard_handler(name):
        reads_setting("the error handlers of codecs", ("register_error",), ())
        return handler
    if name not in _registry.handlers:
        raise LookupError(f"unknown error handler name '{name}'")
    return _registry.handlers[name]


def _handler(errors: Any) -> str:
    return "strict" if errors is None else coding_argument(errors, "")


def _encoded(encoder: Any, text: Any, errors: Any, *options: Any) -> tuple[bytes, int]:
    if not isinstance(text, str):
        raise TypeError(f"argument 1 must be str, not {type(text).__name__}")
    text = str.__str__(text)
    return bytes_like(b"", encoder(*options, text, _handler(errors))), len(text)


def ascii_encode(text: str, errors: Any = None, /) -> tuple[bytes, int]:
    return _encoded(encode_below, text, errors, 0x80)


def ascii_decode(data: Any, errors: Any = None, /) -> tuple[str, int]:
    return decode_ascii(latin1(data), _handler(errors)), len(latin1(data))


def latin_1_encode(text: str, errors: Any = None, /) -> tuple[bytes, int]:
    return _encoded(encode_below, text, errors, 0x100)


def latin_1_decode(data: Any, errors: Any = None, /) -> tuple[str, int]:
    _handler(errors)
    return latin1(data), len(latin1(data))


def utf_8_encode(text: str, errors: Any = None, /) -> tuple[bytes, int]:
    return _encoded(encode_utf8, text, errors)


def utf_8_decode(data: Any, errors: Any = None, final: bool = False, /) -> tuple[str, int]:
    return decode_utf8(latin1(data), _handler(errors), bool(final))


# pinaka: makes-builtins
def _unit_codecs(size: int, order: int) -> tuple[Any, Any]:
    """The encoder and the decoder for one byte order: -1 is little-endian, 1 big-endian, and 0 has a mark."""

    def encoder(text: str, errors: Any = None, byteorder: int = order, /) -> tuple[bytes, int]:
        return _encoded(encode_units, text, errors, size, byteorder)

    def decoder(data: Any, errors: Any = None, final: bool = False, /) -> tuple[str, int]:
        return decode_units(size, order, latin1(data), _handler(errors), bool(final))[:2]

    return encoder, decoder


utf_16_encode, utf_16_decode = _unit_codecs(2, 0)
utf_16_le_encode, utf_16_le_decode = _unit_codecs(2, -1)
utf_16_be_encode, utf_16_be_decode = _unit_codecs(2, 1)
utf_32_encode, utf_32_decode = _unit_codecs(4, 0)
utf_32_le_encode, utf_32_le_decode = _unit_codecs(4, -1)
utf_32_be_encode, utf_32_be_decode = _unit_codecs(4, 1)


def utf_16_ex_decode(data: Any, errors: Any = None, byteorder: int = 0, final: bool = False, /) -> tuple[str, int, int]:
    return decode_units(2, byteorder, latin1(data), _handler(errors), bool(final))


def utf_32_ex_decode(data: Any, errors: Any = None, byteorder: int = 0, final: bool = False, /) -> tuple[str, int, int]:
    return decode_units(4, byteorder, latin1(data), _handler(errors), bool(final))


def charmap_build(table: str, /) -> Any:
    return {ord(character): byte for byte, character in enumerate(table) if character != "\ufffe"}


def charmap_encode(text: str, errors: Any = None, mapping: Any = None, /) -> tuple[bytes, int]:
    return latin_1_encode(text, errors) if mapping is None else _encoded(encode_by_table, text, errors, mapping)


def charmap_decode(data: Any, errors: Any = None, mapping: Any = None, /) -> tuple[str, int]:
    encoded = latin1(data)
    return encoded if mapping is None else decode_by_table(mapping, encoded, _handler(errors)), len(encoded)


def unicode_escape_encode(text: str, errors: Any = None, /) -> tuple[bytes, int]:
    return _encoded(encode_escapes, text, errors, False)


def raw_unicode_escape_encode(text: str, errors: Any = None, /) -> tuple[bytes, int]:
    return _encoded(encode_escapes, text, errors, True)


def _as_bytes(data: Any) -> str:
    return encode_utf8(str.__str__(data), "strict") if isinstance(data, str) else latin1(data)


def unicode_escape_decode(data: Any, errors: Any = None, final: bool = True, /) -> tuple[str, int]:
    return decode_escapes(False, _as_bytes(data), _handler(errors), bool(final))


def raw_unicode_escape_decode(data: Any, errors: Any = None, final: bool = True, /) -> tuple[str, int]:
    return decode_escapes(True, _as_bytes(data), _handler(errors), bool(final))
