"""Inferred invariants, and what must keep a class from having one."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from typing import Final


class Window:
    def __init__(self, size: int) -> None:
        if size < 1:
            raise ValueError(size)
        self._size: Final = size
        self._items: deque[int] = deque()
        self._count = 0

    def add(self, item: int) -> None:  # verified
        if self._count == self._size:
            self._items.popleft()
        else:
            self._count += 1
        self._items.append(item)


class Job:
    def __init__(self, cost: int) -> None:
        self.cost = cost


class Worker:
    def __init__(self) -> None:
        self._job: Job | None = None
        self._busy = False

    def start(self, job: Job) -> None:
        self._job, self._busy = job, True

    def stop(self) -> None:
        self._job, self._busy = None, False

    def cost(self) -> int:  # verified
        return self._job.cost if self._busy else 0

    def rate(self) -> int:  # failed: Job(0)), Worker.rate(worker)
        return 1 // self._job.cost if self._busy else 0


class Memo:
    def __init__(self) -> None:
        self._seen: dict[int, int] = {}

    def double(self, n: int) -> int:  # verified
        """post: _ == 2 * n"""
        if n not in self._seen:
            self._seen[n] = 2 * n
        return self._seen[n]


@dataclass
class Share:
    parts: int
    notes: list[int] = field(default_factory=list)

    def __post_init__(self) -> None:
        if self.parts <= 0:
            raise ValueError(self.parts)

    def of(self, total: int) -> int:  # verified
        return total // self.parts


class Area:
    def __init__(self) -> None:
        self._side = 1

    @cached_property
    def double(self) -> int:
        return 2 * self._side

    def grow(self) -> None:
        self._side += 1
        self.__dict__.pop("double", None)

    def check(self) -> None:  # verified
        assert self.double == 2 * self._side


class LeftMidway:
    def __init__(self) -> None:
        self._debit = 0
        self._credit = 0

    def book(self, amount: int) -> None:
        self._debit += amount
        if amount > 1000:
            raise ValueError(amount)
        self._credit += amount

    def audit(self) -> None:  # failed: .assertRaises(ValueError, lambda: left_midway.book(1001)), LeftMidway.audit(
        assert self._debit == self._credit


class CallsBack:
    def __init__(self) -> None:
        self._open = 0

    def within(self, action: Callable[[], None]) -> None:
        self._open += 1
        try:
            action()
        finally:
            self._open -= 1

    def check(self) -> None:  # unknown: it happens where `self._open ==
        assert self._open == 0


class Suspends:
    def __init__(self) -> None:
        self._depth = 0

    def walk(self) -> Iterator[int]:
        self._depth += 1
        yield 1
        self._depth -= 1

    def check(self) -> None:  # unknown: AssertionError cannot be ruled out
        assert self._depth == 0


class Leaks:
    def __init__(self) -> None:
        self._rows = [1]

    def rows(self) -> list[int]:
        return self._rows

    def first(self) -> int:  # failed: spoil(leaks)
        return self._rows[0]


def spoil(leaks: Leaks) -> None:
    leaks.rows().clear()


class Borrows:
    def __init__(self, slots: list[int]) -> None:
        self._slots = slots
        self._used = len(slots)

    def drop(self) -> None:
        if self._used:
            self._used -= 1
            self._slots.pop()

    def last(self) -> int:  # unknown: IndexError cannot be ruled out
        return self._slots[-1] if self._used else 0


class Gauge:
    def __init__(self) -> None:
        self.scale = 1

    def read(self) -> int:  # verified
        return 1 // self.scale


def rescale(gauge: Gauge, by: int) -> None:
    gauge.scale += abs(by)


class Dial:
    def __init__(self) -> None:
        self.notches = 1

    def read(self) -> int:  # failed: ((dial := Dial()), flatten([dial]), Dial.read(dial))
        return 1 // self.notches


def flatten(dials: list[Dial]) -> None:
    for dial in dials:
        dial.notches = 0


class Base:
    def __init__(self) -> None:
        self._width = 1

    def ratio(self) -> int:  # failed: base.collapse()
        return 1 // self._width


class Derived(Base):
    def collapse(self) -> None:
        self._shrink()

    def _shrink(self) -> None:
        self._width -= 1


class Pair:
    def __init__(self) -> None:
        self._fuel = 1

    def siphon(self, other: "Pair") -> None:
        other._take()

    def _take(self) -> None:
        self._fuel -= 1

    def burn(self) -> int:  # failed
        return 1 // self._fuel


class Evicts:
    def __init__(self) -> None:
        self._load = 0

    def add(self) -> None:
        self._load += 1
        self._trim()

    def _trim(self) -> None:  # unknown: AssertionError cannot be ruled out
        assert self._load <= 0
        self._load = 0



class Slow:
    def __init__(self) -> None:
        self._ticks = 0

    def tick(self) -> None:
        self._ticks += 1

    def check(self) -> None:  # failed: slow.tick(), slow.tick(), Slow.check(slow)
        assert self._ticks != 20


class Release:
    """
    >>> Release("10.4-rc").parts
    (10, 4)
    """

    def __init__(self, text: str) -> None:
        numbers, _, self.tag = text.partition("-")
        if not numbers.replace(".", "", 1).isdecimal() or "." not in numbers.strip("."):
            raise ValueError(text)
        self.parts = tuple(int(part) for part in numbers.split("."))

    def weight(self, n: int) -> int:  # failed: Release.weight(Release(
        return 1 // (n - 7777) if self.tag == "rc" and self.parts[0] == 10 else 0


class Cache:
    def __init__(self, size: int) -> None:
        if size < 1:
            raise ValueError(size)
        self._size = size
        self._data: dict[int, int] = {}
        self._order: list[int] = []

    def put(self, key: int, value: int) -> None:  # verified
        if key in self._data:
            self._order.remove(key)
        elif len(self._order) >= self._size:
            del self._data[self._order.pop(0)]
        self._data[key] = value
        self._order.append(key)

    def delete(self, key: int) -> None:
        if key in self._data:
            del self._data[key]
            self._order.remove(key)

    def total(self) -> int:
        return sum(self._data[key] for key in self._order)


class Priced:
    def __init__(self, cost: int) -> None:
        self.cost = cost


class SetsEitherWay(Priced):
    def __init__(self, cost: int, like: Priced | None) -> None:
        if like:
            self.cost = like.cost
            return
        super().__init__(cost)

    def get(self) -> int:  # verified
        return self.cost


class Observed:
    def __init__(self, notify: Callable[[], None]) -> None:
        self._notify = notify
        self._events: list[int] = []
        self._seen = 0
        self._dirty = False

    def add(self, event: int) -> None:
        self._events.append(event)
        self._seen += 1
        self._notify()
        self._dirty = True

    def last(self) -> int:  # verified
        return self._events[-1] if self._seen else 0


class CallsBackWithin:
    def __init__(self) -> None:
        self._begun = self._ended = 0

    def run(self, notify: Callable[[], None]) -> None:
        try:
            self._begin(notify)
        finally:
            self._ended += 1

    def _begin(self, notify: Callable[[], None]) -> None:
        self._begun += 1
        notify()

    def check(self) -> None:  # unknown: AssertionError cannot be ruled out
        assert self._begun == self._ended


class Backlog:
    def __init__(self) -> None:
        self._jobs: list[Job] = []
        self._waiting = 0

    def add(self, job: Job) -> None:
        if job.cost > 0:
            self._jobs.append(job)
            self._waiting += 1

    def newest(self) -> Job | None:  # verified
        return self._jobs[-1] if self._waiting else None

    def rate(self) -> int:  # unknown: ZeroDivisionError cannot be ruled out
        return 1 // self._jobs[0].cost if self._jobs else 0


def idle_job() -> Job:
    job = Job(1)
    job._waiting = 1
    return job


class Power(Enum):
    ON = 1
    OFF = 2


class Lamp:
    def __init__(self) -> None:
        self._power = Power.OFF
        self._since: int | None = None

    def light(self) -> None:
        self._power = Power.ON

    def age(self, now: int) -> int:  # failed: lamp.light(), Lamp.age(lamp
        return now - self._since if self._power is Power.ON else 0


class Styled:
    def __init__(self, spans: list[int] | None = None, marks: list[int] | None = None) -> None:
        self._spans: list[int] = spans or []
        self._marks: list[int] = marks and marks

    def spans(self) -> int:  # verified
        return len(self._spans)

    def marks(self) -> int:  # failed: Styled.marks(Styled(
        return len(self._marks)


def restyle(texts: list[Styled]) -> None:
    for text in texts:
        text._spans = []
