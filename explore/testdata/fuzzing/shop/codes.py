"""Each function with `finds` in its name fails only behind a checksum, which hides the input from the solver."""

import re
import zlib


def digest(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))


class Coupon:
    def __init__(self, code: str) -> None:
        self.key = digest(code)

    @classmethod
    def parse(cls, text: str, upper: bool = False) -> "Coupon":
        return cls(text.upper() if upper else text)

    def finds_a_tests_object(self, times: int) -> int:
        return 1 // (times - 7) if self.key == digest("SPRING" + "-SALE") else 0


def finds_a_doctests_call(code: str, count: int) -> int:
    """
    >>> finds_a_doctests_call("open sesame", 4096)
    0
    """
    if digest(code + str(count)) == digest("open " + "sesame4096"):
        return 1 // 0
    return 0


def finds_a_row(name: str, sizes: list[int]) -> int:
    if digest(name) == digest("wid" + "get") and digest(str(sizes)) == digest("[31, 41" + ", 59]"):
        return 1 // 0
    return 0


ORDER = re.compile(r"(?P<shop> [A-Z]{3}) - (?=\d) (\d{4}) / (rush|slow)  # how it is sent", re.VERBOSE)


def finds_a_match(order: str) -> int:
    digest(order)
    return 1 // 0 if ORDER.fullmatch(order) else 0


def finds_step_by_step(words: list[str]) -> int:
    keys = [digest(word) for word in words]
    if len(keys) > 0 and keys[0] == digest("alpha"):
        if len(keys) > 1 and keys[1] == digest("beta"):
            if len(keys) > 2 and keys[2] == digest("gamma"):
                return 1 // 0
    return 0


def keeps_to_its_types(code: str, count: int) -> int:
    return digest(code) + count
