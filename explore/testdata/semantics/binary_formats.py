import array
import base64
import binascii
import struct
import zlib
from collections.abc import MutableSequence, Sequence


def _tried(function, *args, **keywords):
    try:
        return function(*args, **keywords)
    except Exception as error:
        return type(error).__name__


def to_base64(data: bytes):
    """
    try: b"\\xfb\\xff\\xfe"
    """
    return base64.b64encode(data), base64.urlsafe_b64encode(data), binascii.b2a_base64(data), binascii.hexlify(data)


def from_base64(text: str):
    """
    try: "a"
    try: "YQ=="
    try: "+/8="
    try: "Y Q=\\n=x"
    try: "YWJj"
    try: "YQ="
    """
    return base64.b64decode(text)


def from_hex(text: str):
    """
    try: "aF09"
    try: "0g"
    """
    return binascii.unhexlify(text)


def other_bases():
    strict = [_tried(binascii.a2b_base64, text, strict_mode=True) for text in ("", "=", "YQ==", "YQ==a", "Y Q==", "YQ=")]
    return strict, base64.b16encode(b"\xab"), binascii.hexlify(b"abc", "-")


def checksums():
    data = b"The quick \xff"
    return zlib.crc32(data), binascii.crc32(data, -1), zlib.adler32(data), zlib.adler32(data, 7), binascii.crc_hqx(data, 1)


def packed(a: int, b: int):
    """
    try: -32768, 255
    try: 32768, 0
    """
    return struct.pack(">hB", a, b), struct.pack("<q?", a, b), struct.pack("bi", b % 100, a)


def unpacked(data: bytes):
    """
    try: b"\\xff\\xfe\\x80\\x01"
    """
    return _tried(struct.unpack, ">hH", data), _tried(struct.unpack_from, "<b2s", data, -3), _tried(struct.unpack, "?cx", data)


def layouts():
    formats = ["", "@bq", "=bq", "b0i", "3s2x", " 2h i", "2 h", "<n", "nNP", "z", "5", "!e", b"hh", 1]
    strings = [_tried(struct.pack, f, v) for f in ("3s", "3p", "0s", "c") for v in (b"", b"a", b"abcd", "a")]
    buffer = bytearray(b"123456")
    struct.pack_into("<bxb", buffer, -4, 1, 2)
    pairs = list(struct.Struct("<H").iter_unpack(b"abcd")), struct.unpack("4p", b"\x02abc")
    return [_tried(struct.calcsize, f) for f in formats], strings, bytes(buffer), pairs, _tried(struct.pack, "h", 1.0)


def floats():
    values = [0.0, -0.0, 1, 0.1, -2.5, 6e-8, 6.1e-5, 65519.0, 65520.0, 1e39, float("inf"), "a"]
    packs = [(f, _tried(struct.pack, f, x)) for f in ("<e", ">f", "f", "!d") for x in values]
    return [(data, isinstance(data, bytes) and struct.unpack(f, data)) for f, data in packs]


def translated(data: bytes):
    return data.translate(bytes.maketrans(b"ab1", b"b\xff2")), bytes(bytearray(data).translate(None, delete=b"a "))


class _Wire:
    def __bytes__(self):
        return b"wire"


def percent():
    calls = [(b"%(a)s %(b)05d", {b"a": b"x", b"b": 3}), (b"%*s|%c%c", (4, _Wire(), b"a", 255)), (b"%r %a", ("\xe9", b""))]
    calls += [(b"%s", "a"), (b"%s", 1), (b"%c", 256), (b"%c", "a"), (b"%.1f", "a"), (b"%s %s", (b"a",)), (b"", b"a")]
    return [_tried(lambda: f % v) for f, v in calls], repr(bytearray(b"%.2b'") % bytearray(b"abc"))


def views(data: bytes):
    view = memoryview(data)
    seen = len(view), bytes(view[1:]), view[:2] == b"ab", b"<" + view, list(view), _tried(lambda: view[2]), view.hex()
    with view:
        joined = b"-".join([view, view])
    return seen, joined, _tried(len, view), isinstance(data, memoryview), _tried(memoryview, "a")


def arrays(n: int):
    """
    try: 127
    try: 128
    """
    numbers = array.array("b", [1, n])
    numbers.extend(numbers)
    numbers[1:3] = numbers[:1] * 3
    del numbers[0]
    return list(numbers), numbers.tobytes(), bytes(numbers + numbers), n in numbers, numbers > array.array("h", [1])


def buffers_as_numbers():
    return int(memoryview(b"12")), float(array.array("B", b"1.5")), _tried(int, memoryview(b"12"), 10)


def array_faults():
    calls = [("z",), ("ii",), ("i", "a"), ("i", [1.5]), ("B", [-1]), ("h", b"abc"), ("h", b"ab"), ("f", [0.1]), ("d", [1])]
    return [_tried(lambda: repr(array.array(*call))) for call in calls], _tried(lambda: array.array("i")[0])


def buffers_as_sequences():
    match memoryview(b"a"), array.array("i", [1, 2]):
        case [first], [_, last] as numbers:
            return first, last, isinstance(numbers, MutableSequence), issubclass(memoryview, Sequence)
