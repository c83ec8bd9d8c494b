def euclid(a: int, b: int) -> int:  # failed: euclid(a=
    return a if b <= 0 else euclid(b, a % b)


def from_both_ends(xs: list[int], lo: int, hi: int, wanted: int) -> bool:  # failed: lo=0, hi=2199
    if not 0 <= lo <= hi < len(xs):
        return False
    return wanted in (xs[lo], xs[hi]) or from_both_ends(xs, lo + 1, hi - 1, wanted)


def is_version(text: str) -> bool:  # failed: is_version(text=
    """As in "10.20.30.40.50.60"."""
    parts = text.split(".")
    return len(parts) == 6 and all(part.isdigit() and len(part) == 2 for part in parts) and sum(map(int, parts)) > 0


def pad(message: str, key: str) -> str:  # failed: key=''
    at = 0
    while True:
        if at == len(message):
            at = 0
        if len(key) == len(message):
            return key
        key += key[at]
        at += 1


def show(rows: list[list[int]]) -> None:  # verified
    for row in rows:
        print(*row, sep=",")


def _count(first, *rest, scale=1):
    return scale * (1 + len(rest))


def spread(xs: list[int]) -> None:  # verified
    assert not xs or _count(*xs, scale=2) == 2 * len(xs)


def spread_too_few(xs: list[int]) -> None:  # failed: xs=[]
    _count(*xs)
