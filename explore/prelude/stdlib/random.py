"""A model of random, in which every draw is a nondeterministic choice.

The module's own draws are recorded, so a failure can be replayed. Those of a seeded generator, or of
one that the program made, are not: what holds for all draws is still proved, and no failure is reported.
"""

from __future__ import annotations

from _pinaka.native.core import assume, nondet_random, not_modelled
from _pinaka.native.numbers import is_finite, unrecorded_draw
from _pinaka.operators import as_c_int, as_index

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, MutableSequence, Sequence
    from typing import Any


# pinaka: interruptible
class Random:
    def __init__(self, x: object = None) -> None:
        self._recorded = False
        self.seed(x)

    def seed(self, a: object = None, version: int = 2) -> None:
        if a is not None:
            if not isinstance(a, (int, float, str)):
                not_modelled("this kind of seed")
            self._recorded = False

    def _between(self, lo: int, hi: int) -> int:
        n: int = nondet_random(lo, hi) if self._recorded else unrecorded_draw()
        assume((lo <= n) & (n <= hi))
        return n

    def random(self) -> Any:
        return nondet_random() if self._recorded else self._between(0, 2**53 - 1) / 2**53

    def uniform(self, a: float, b: float) -> Any:
        return a + (b - a) * self.random()

    def getrandbits(self, k: int, /) -> int:
        k = as_c_int(k)
        if k < 0:
            raise ValueError("number of bits must be non-negative")
        return self._between(0, (1 << k) - 1)

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        start = as_index(start)
        if stop is None:
            if type(step) is not int or step != 1:
                raise TypeError("Missing a non-None stop argument")
            start, stop = 0, start
        stop, step = as_index(stop), as_index(step)
        if step == 0 or (stop <= start if step > 0 else start <= stop):
            raise ValueError("empty range for randrange()")
        n = self._between(start, stop - 1) if step > 0 else self._between(stop + 1, start)
        assume((n - start) % step == 0)
        return n

    def randint(self, a: int, b: int) -> int:
        return self.randrange(a, b + 1)

    def choice(self, seq: Sequence[Any]) -> Any:
        if len(seq) == 0:
            raise IndexError("Cannot choose from an empty sequence")
        return seq[self._between(0, len(seq) - 1)]

    def shuffle(self, x: MutableSequence[Any]) -> None:
        for last in range(len(x) - 1, 0, -1):
            other = self._between(0, last)
            x[last], x[other] = x[other], x[last]

    def sample(self, population: Sequence[Any], k: int, *, counts: object = None) -> list[Any]:
        if not isinstance(population, (list, tuple, str, range)):
            if isinstance(population, (set, frozenset, dict)):
                raise TypeError("Population must be a sequence.  For dicts or sets, use sorted(d).")
            not_modelled("random.sample on this kind of population")
        if counts is not None:
            not_modelled("random.sample with counts")
        if not 0 <= k <= len(population):
            raise ValueError("Sample larger than population or is negative")
        positions: list[int] = []
        for _ in range(k):
            position = self._between(0, len(population) - 1)
            assume(position not in positions)
            positions.append(position)
        return [population[position] for position in positions]

    def choices(
        self,
        population: Sequence[Any],
        weights: Iterable[float] | None = None,
        *,
        cum_weights: Sequence[float] | None = None,
        k: int = 1,
    ) -> list[Any]:
        size = len(population)
        if weights is None and cum_weights is None:
            return [population[int(self.random() * size)] for _ in range(k)]
        if weights is not None and cum_weights is not None:
            raise TypeError("Cannot specify both weights and cumulative weights")
        from bisect import bisect_right
        from itertools import accumulate

        bounds = list(accumulate(weights)) if weights is not None else cum_weights or []
        if len(bounds) != size:
            raise ValueError("The number of weights does not match the population")
        total = bounds[-1] + 0.0
        if total <= 0.0 or not is_finite(total):
            raise ValueError("Total of weights must be finite and greater than zero")
        places = [bisect_right(bounds, self.random() * total, 0, size - 1) for _ in range(k)]
        return [population[place] for place in places]


_shared = Random()
_shared._recorded = True
seed, random, uniform = _shared.seed, _shared.random, _shared.uniform
getrandbits, randrange, randint = _shared.getrandbits, _shared.randrange, _shared.randint
choice, choices, shuffle, sample = _shared.choice, _shared.choices, _shared.shuffle, _shared.sample
