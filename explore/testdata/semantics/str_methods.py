import string


def search(s: str, t: str):
    """
    try: "abcabc", "bc"
    try: "aaa", "aa"
    """
    return t in s, s.find(t), s.rfind(t), s.count(t), s.startswith(t), s.endswith((t, "b")), s.rindex(t)


def search_within(s: str, t: str, start: int, end: int):
    """
    try: "abab", "", 5, 9
    try: "abab", "", 4, 9
    try: "abab", "ab", -3, 4
    try: "abab", "b", 0, -1
    """
    found = s.find(t, start, end), s.rfind(t, start), s.count(t, start, end), s.endswith(t, start, end)
    return found, s.startswith(t, start), s.index(t, None, end)


def trim(s: str, t: str):
    r"""
    try: "\x1c a b\u2003", "a "
    try: "abcab", "ab"
    """
    return s.strip(), s.lstrip(), s.rstrip(), s.strip(t), s.rstrip("ba"), s.removeprefix(t), s.removesuffix(t)


def partition(s: str, t: str):
    """try: "a::b::c", "::" """
    return s.partition(t), s.rpartition(t)


def split_at(s: str, sep: str, most: int):
    """
    try: "a,b,,c", ",", -1
    try: "aaa", "aa", 1
    """
    return s.split(sep), s.split(sep, most), s.rsplit(sep=sep, maxsplit=most)


def split_words(s: str, most: int):
    r"""
    try: " a b\t c ", 1
    try: " a ", 0
    """
    return s.split(), s.split(None, most), s.rsplit(maxsplit=most), string.capwords(s)


def split_lines(s: str):
    r"""try: "a\r\nb\n\r\x85c" """
    return s.splitlines(), s.splitlines(True)


def replace(s: str, old: str, new: str, count: int):
    """
    try: "abab", "a", "x", -1
    try: "abab", "ab", "", 1
    try: "ab", "", "-", 2
    try: "ab", "", "-", 3
    """
    return s.replace(old, new), s.replace(old, new, count), s.replace("a", "b")


def join(s: str, parts: list[str]):
    return s.join(parts), "".join(list(s)[::-1]), ", ".join(s), s.join(part for part in parts)


def justify(s: str, width: int):
    """
    try: "-1", 5
    try: "a", 4
    """
    return s.ljust(width), s.rjust(width, "*"), s.center(width), s.zfill(width), (s + "\ta\n\t").expandtabs(width)


def change_case(s: str):
    r"""
    try: "\xdf"
    try: "A\u03a3' \u03a3"
    try: "\u0130\ufb03\u01c5"
    try: "they're"
    """
    return s.lower(), s.upper(), s.title(), s.capitalize(), s.swapcase(), s.casefold()


def classes(s: str):
    r"""
    try: "\xb2"
    try: "\u0663\xbd"
    try: "Ab \u01c5c"
    try: "_a1"
    try: "\U0001e4f0"
    """
    numbers = s.isdecimal(), s.isdigit(), s.isnumeric(), s.isalnum()
    cases = s.islower(), s.isupper(), s.istitle()
    return numbers, cases, s.isalpha(), s.isspace(), s.isascii(), s.isprintable(), s.isidentifier()


def translate(s: str):
    return s.translate(str.maketrans("ab", "ba", " ")), s.translate(str.maketrans({"a": "xy", 48: None}))


def wrong_arguments(case: int):
    """
    only
    try: 0
    try: 1
    try: 2
    try: 3
    try: 4
    try: 5
    try: 6
    """
    calls = [
        lambda: 1 in "a",
        lambda: "a".find(1),
        lambda: "a".startswith(["a"]),
        lambda: "a".center(3, "ab"),
        lambda: "a".split(1),
        lambda: 1 % "a",
        lambda: "".join(["a", 1]),
    ]
    return calls[case]()


def constants():
    return string.printable, string.hexdigits, string.octdigits
