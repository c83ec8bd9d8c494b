# flags: --script --prove=false
# expect: verified
# about: a pipeline of generators into sum and any
from collections.abc import Iterator


def countdown(n: int) -> Iterator[int]:
    while n > 0:
        yield n
        n -= 1


assert sum(x % 7 for x in countdown(1_000_000) if x % 2) == 1_499_997
assert not any(x < 0 for x in countdown(1_000_000))
