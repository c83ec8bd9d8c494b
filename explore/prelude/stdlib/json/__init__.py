"""JSON. It is a model so that symbolic text can first be read as any value; see decoder.py."""

from __future__ import annotations

from _pinaka.native.text import latin1, may_approximate, some_count, some_text

from .decoder import JSONDecodeError, JSONDecoder, _some_document
from .encoder import JSONEncoder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["JSONDecodeError", "JSONDecoder", "JSONEncoder", "dump", "dumps", "load", "loads"]
__version__ = "2.0.9"


def _encoder(cls: Any, options: dict[str, Any]) -> Any:
    if cls is None:
        return JSONEncoder(**options)
    # A subclass is given every option, whether or not the caller has named it.
    flags = {"skipkeys": False, "ensure_ascii": True, "check_circular": True, "allow_nan": True}
    return cls(**{**flags, "indent": None, "separators": None, "default": None, "sort_keys": False, **options})


def dumps(obj: Any, *, cls: Any = None, **options: Any) -> Any:
    return _encoder(cls, options).encode(obj)


def dump(obj: Any, fp: Any, *, cls: Any = None, **options: Any) -> None:
    for chunk in _encoder(cls, options).iterencode(obj):
        fp.write(chunk)


def _encoding_of(data: str) -> str:
    """A byte order mark tells it, or else the zeros of the first character, which is ASCII."""
    for mark, encoding in (("\0\0\xfe\xff", "32"), ("\xff\xfe\0\0", "32"), ("\xfe\xff", "16"), ("\xff\xfe", "16")):
        if data.startswith(mark):
            return "utf-" + encoding
    if data.startswith("\xef\xbb\xbf"):
        return "utf-8-sig"
    if len(data) != 2 and len(data) < 4 or "\0" not in data[:2]:
        return "utf-8"
    if data[0] == "\0":
        return "utf-32-be" if len(data) > 2 and data[1] == "\0" else "utf-16-be"
    return "utf-32-le" if data[2:4] == "\0\0" else "utf-16-le"


def loads(s: Any, *, cls: Any = None, **options: Any) -> Any:
    for hook in ("object_hook", "parse_float", "parse_int", "parse_constant", "object_pairs_hook"):
        if options.get(hook) is None:
            options.pop(hook, None)
    if isinstance(s, (bytes, bytearray)):
        if cls is None and not options and may_approximate(latin1(s)):
            return _some_document_of_bytes(s)
        s = s.decode(_encoding_of(latin1(s)), "surrogatepass")
    elif not isinstance(s, str):
        raise TypeError(f"the JSON object must be str, bytes or bytearray, not {type(s).__name__}")
    elif (cls is not None or options) and s.startswith("\ufeff"):  # The plain decoder refuses it anyway.
        raise JSONDecodeError("Unexpected UTF-8 BOM", s, 0)
    return (JSONDecoder if cls is None else cls)(**options).decode(s)


def _some_document_of_bytes(data: bytes | bytearray) -> Any:
    text = latin1(data)
    if text.isascii() & ("\0" not in text[:2]):
        return _some_document(text, text)
    if some_count() == 0:
        raise UnicodeDecodeError(some_text(), bytes(data), some_count(), some_count(), some_text())
    return _some_document(some_text(), text)


def load(fp: Any, **options: Any) -> Any:
    return loads(fp.read(), **options)
