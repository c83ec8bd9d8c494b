def int_of_text(s: str):
    r"""
    try: " -1_000\n"
    try: "+0"
    try: "1__0"
    try: "_1"
    try: "1_"
    try: "- 1"
    try: "\u0663\u0664\u2003"
    try: "\x1c1"
    try: "\xb2"
    try: "007"
    """
    return int(s)


def int_with_base(s: str, base: int):
    """
    only
    try: "0x_fF", 16
    try: "-0X1f", 0
    try: "0b1", 16
    try: "0b12", 2
    try: "0o17", 0
    try: "010", 0
    try: "0_0", 0
    try: "0x", 16
    try: "Zz", 36
    try: "9", 9
    try: "1", 1
    try: "1", 37
    """
    return int(s, base)


class _Int:
    def __int__(self):
        return 3


class _Index:
    def __index__(self):
        return True


class _Wrong:
    def __int__(self):
        return "3"


def int_of_objects(case: int):
    """
    only
    try: 0
    try: 1
    try: 2
    try: 3
    try: 4
    """
    return int(), int("7", base=8), int([_Int(), _Index(), _Wrong(), None, []][case])


def text_of_int(n: int):
    """
    try: 1000
    try: -(10**25)
    try: 10**45
    """
    return str(n), repr(n), f"<{n}>", hex(n), oct(n), bin(n), str(n > 0)


def text_of_str(s: str):
    r"""
    try: "it's"
    try: "'\""
    try: "\\\t\x7f"
    try: "\u2028\U000e0001\ud800"
    """
    return repr(s), ascii(s), str(s), f"{s!r}{s!s}{s!a}"


def text_of_containers(xs: list[int], s: str):
    before = f"{xs}"
    xs.append(1)
    return before, str((s,)), repr([xs, (), None, (s, True)]), str(range(len(xs))), str(slice(1, None))


class _Shown:
    def __init__(self, inner):
        self.inner = inner

    def __repr__(self):
        return f"Shown({self.inner})"


def text_of_cycles():
    xs = [1]
    xs += [xs, _Shown(xs)]
    return str(xs), f"{_Shown(2)}", repr(object())[:20], str(int), str({1: [{2}], "a": frozenset()})


def text_of_exceptions(s: str):
    errors = [ValueError(), ValueError(s), KeyError(s), OSError(s), TypeError(s, 1), AttributeError(s)]
    return [(str(error), repr(error)) for error in errors]


def ord_and_chr(s: str, n: int):
    """
    try: "a", 0x110000
    try: "a", 2**31
    try: "a", 0xD800
    """
    return chr(n), ord(s)


def numerals_split_apart(a: int, b: int):
    line = f"{a}:x{b}::" + str(b)
    return line.split(":"), line.rsplit(":"), line.split("-"), line.split(":", 1), int(line.split(":")[3])
