import codecs
import unicodedata

_HANDLERS = "strict ignore replace backslashreplace xmlcharrefreplace namereplace surrogateescape surrogatepass none".split()
_ENCODINGS = "ascii latin-1 utf-8 utf-16 UTF-16BE utf_32_le cp1252 utf-8-sig unicode_escape raw_unicode_escape".split()


def _tried(function, *args):
    try:
        return function(*args)
    except (UnicodeEncodeError, UnicodeDecodeError) as error:
        return error.encoding, error.start, error.end, error.reason, str(error)
    except Exception as error:
        return type(error).__name__


def encoding():
    texts = ["a\\\n", "\xe9\u20ac\U0001f600b", "a\udc80\udcff", "\udc80\ud800"]
    return [_tried(text.encode, name, handler) for name in _ENCODINGS for handler in _HANDLERS for text in texts]


def decoding():
    inputs = [b"\xff\xfea\x00", b"\xe2\x82\xac\xe2\x82", b"\xed\xa0\x80\x81", b"\x00\xd8\x00\x00\xd8", b"\\x4\\u0041\\101\\"]
    return [_tried(data.decode, name, handler) for name in _ENCODINGS for handler in _HANDLERS for data in inputs]


def symbolic_text(s: str):
    """
    only
    try: "a\\u20ac"
    try: "\\udc80\\xe9"
    """
    return [_tried(s.encode, *way) for way in (("ascii",), ("latin-1", "replace"), ("utf-8", "surrogateescape"), ("utf-16",))]


def symbolic_bytes(data: bytes):
    """
    only
    try: b"a\\xc3"
    try: b"\\xc3\\xa9\\x81\\x80"
    """
    return [_tried(data.decode, *way) for way in (("utf-8",), ("ascii", "replace"), ("cp1252",), ("utf-16-le",))]


def registry():
    names = [_tried(lambda: codecs.lookup(name).name) for name in ("UTF8", "Latin 1", "windows-1252", "none")]
    others = codecs.encode("abc", "rot13"), codecs.decode(b"6162", "hex"), _tried("a".encode, "hex"), _tried("a".encode, 1)
    decoder = codecs.getincrementaldecoder("utf-8")()
    return names, others, [decoder.decode(part) for part in (b"a\xe2", b"\x82", b"\xac")], codecs.BOM_UTF8


codecs.register_error("brackets", lambda error: (f"[{error.end - error.start}]", error.end))


def own_handler():
    made = UnicodeDecodeError("x", bytearray(b"ab"), 0, 2, "why")
    return "a\xe9\xe9".encode("ascii", "brackets"), b"\xffa".decode("utf-8", "brackets"), str(made), made.object


def domain_names():
    encoded = [_tried(name.encode, "idna") for name in ("example.org", "B\xfccher.example", "a..b", "x" * 64)]
    return encoded, b"xn--bcher-kva.example".decode("idna"), "\xfc".encode("punycode")


def properties(c: str):
    """
    only
    try: "a"
    try: "\\xbd"
    try: "\\xb2"
    try: "ab"
    """
    u = unicodedata
    return u.category(c), u.east_asian_width(c), u.bidirectional(c), u.combining(c), u.digit(c, -1), u.decimal(c, None)


def characters():
    u = unicodedata
    sample = "\0(7\xbd\u0301\u0663\u0f33\u2167\u4e07\u5146\uac01\ud800\uff21\U0001f600\U0010ffff"
    named = [(properties(c), u.mirrored(c), u.numeric(c, None), u.name(c, None)) for c in sample]
    forms = [_tried(u.normalize, form, "e\u0301\xe9\ufb01\ud800\uac01") for form in ("NFC", "NFD", "NFKC", "NFKD", "x")]
    return named, forms, u.lookup("black star"), _tried(u.name, "\0"), u.is_normalized("NFC", "\xe9")
