"""Changes of an object that no assignment in a public method shows."""

from collections import defaultdict
from dataclasses import dataclass, field


class Defaulting:
    def __init__(self) -> None:
        self._d: dict[int, int] = defaultdict(int)

    def get(self, k: int) -> int:
        return self._d[k]

    def check(self) -> None:  # failed
        assert not self._d


class Flagged:
    def __init__(self) -> None:
        self._v = 0

    def set(self, v: int) -> None:
        self._v = v

    def check(self) -> None:  # failed
        assert self._v is not True


class Starred:
    def __init__(self) -> None:
        self._n = 1

    def set(self, *ns: int, **kw: int) -> None:
        if len(ns) > 1:
            self._n = 0

    def check(self) -> int:  # failed
        return 1 // self._n


def breaker(f):
    def w(self):
        self._n = 0
        return f(self)
    return w


class Decorated:
    def __init__(self) -> None:
        self._n = 1

    @breaker
    def go(self) -> None:
        pass

    def check(self) -> int:  # failed
        return 1 // self._n


@dataclass
class Aliased:
    xs: list[int] = field(default_factory=lambda: [1], init=False)

    def drop(self) -> None:
        ys = self.xs
        ys.clear()

    def check(self) -> int:  # failed
        return self.xs[0]


class Joined:
    def __init__(self) -> None:
        self._a = [1]
        self._b = [1]

    def join(self) -> None:
        self._a, self._b = self._b, self._b

    def drop(self) -> None:
        if len(self._b) > 0 and self._a:
            self._b.pop()

    def check(self) -> int:  # failed
        return self._a[0]


class Unfinished:
    def __init__(self, n: int) -> None:
        self._q = n
        ALL.append(self)
        if n == 0:
            raise ValueError

    def check(self) -> int:  # unknown
        return 1 // self._q


ALL: list[Unfinished] = []


class Levelled:
    def __init__(self) -> None:
        self._o = 1

    def go(self) -> None:
        self._o = LEVEL

    def check(self) -> int:  # failed
        return 1 // self._o


LEVEL = 1


def lower() -> None:
    global LEVEL
    LEVEL = 0


class LoopTarget:
    def __init__(self) -> None:
        self._r = 1

    def go(self) -> None:
        for self._r in range(1):
            pass

    def check(self) -> int:  # failed
        return 1 // self._r


class ByItsClass:
    def __init__(self) -> None:
        self._t = 1

    def _zero(self) -> None:
        self._t = 0

    def go(self) -> None:
        type(self)._zero(self)

    def check(self) -> int:  # failed
        return 1 // self._t
