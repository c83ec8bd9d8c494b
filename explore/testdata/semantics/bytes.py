def sequence(b: bytes, c: bytes, i: int):
    return len(b), list(b), b[i:], b + c, b * 2, b == c, b < c, b == "a", c in b, 97 in b, bool(b), b[i]


def methods(b: bytes):
    r"""try: b"\x1c\xe9a B\x0b\n" """
    found = b.find(b"a"), b.count(97), b.startswith((b"a", b"0")), b.isalpha(), b.isspace(), b.isascii()
    parts = b.split(), b.rsplit(b"a", 1), b.splitlines(), b.partition(b" ")
    return found, parts, b.upper(), b.strip(), b.replace(b"a", b"xy"), b"-".join([b, b]), b.ljust(5, b".")


def text(b: bytes):
    r"""try: b"'\\\xff" """
    return repr(b), b.hex(), bytes.fromhex(b.hex(" "))


def hex_in_groups(b: bytes, group: int):
    """searched"""
    return b.hex("_", 2), b.hex(":", bytes_per_sep=-3), b.hex(" ", group)


def tabs_by_keyword(b: bytes):
    r"""try: b"a\tb" """
    return b.expandtabs(), b.expandtabs(tabsize=3)


def refuses_text(b: bytes):
    """
    only
    try: b"a"
    """
    return b.find("a")


def encode(s: str):
    r"""
    try: "\u20ac\U0001f600"
    try: "\ud800"
    """
    return s.encode("ascii", "replace"), s.encode("latin-1", errors="ignore"), s.encode(), bytes(s, "utf-8")


def decode(b: bytes):
    r"""
    try: b"\xe2\x82\xac\xf0\x9f\x98\x80"
    try: b"\xe2\x82a\xed\xa0\x80\xc0"
    """
    return b.decode("latin-1"), b.decode(errors="replace"), str(b, "ascii", "ignore")


def decode_strictly(b: bytes):
    r"""try: b"\xf4\x90\x80\x80" """
    return b.decode()


def construct(xs: list[int], n: int):
    """try: [0, 255], 2"""
    return bytes(), bytes(n), bytes(xs), bytes(x for x in xs), int(b" 12 ")


def int_to_bytes(n: int, length: int, signed: bool):
    """
    try: 128, 1, True
    try: -128, 1, True
    try: 258, 2, False
    try: 0, 0, True
    try: -1, 0, True
    try: 1, 0, True
    """
    return n.to_bytes(length, signed=signed), n.to_bytes(length, "little", signed=signed)


def int_from_bytes(b: bytes, signed: bool):
    return int.from_bytes(b, signed=signed), int.from_bytes(b, "little", signed=signed)


def array(b: bytes, n: int):
    """try: b"ab", 7"""
    data = bytearray(b)
    data.append(n)
    data += b"xyz"
    data[0] = 1
    data[1:2] = [2, 3]
    del data[-1]
    data.reverse()
    return data.pop(), bytes(data), data == b, type(data[:1].upper()).__name__, repr(bytearray(2))


def as_keys(b: bytes, c: bytes):
    """try: b"a", b"a" """
    return c in {b: 1}, b in {b"a", "a"}, hash(b) == hash(b[:])


def percent(b: bytes, n: int):
    r"""try: b"\xff%s", 300"""
    numbers = b"\\%03o %+5d %#x %.2f 100%%" % (n, n, n, 0.5), b"%c" % (n % 256), b"%d" % n
    return numbers, b"\xe9%s|%-4b|%.1s" % (b, b, b), b"<%s>" % b, b"%r %a" % ("\xe9", b"\xe9"), b"plain" % ()


def percent_with_a_spare_argument(n: int):
    return b"%d" % (n, n)
