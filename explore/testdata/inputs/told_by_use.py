"""Inputs that the code tells apart by what it does with them, with no test of their class."""

import io
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Collection, Generator, Iterable, Iterator, Mapping, MutableMapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import TextIO


def call_into_finally(work: Callable[[], int]):  # unknown: ZeroDivisionError
    done = 0
    try:
        work()
        done = 1
    finally:
        print(1 // done)


def call_with_clean_up(work: Callable[[], int], log: list[str]):  # verified
    log.append("start")
    try:
        return work()
    finally:
        log.pop()


def hook_changes_a_parameter(xs: list[int], hook: Callable[[], None]):  # unknown: may have changed
    if xs:
        hook()
        return xs[0]


def callback_for_each(xs: list[int], visit: Callable[[int], None]):  # verified
    for x in xs:
        visit(x)


def iterator_into_handler(items: Iterator[int]):  # unknown: ZeroDivisionError
    try:
        return next(items, 0)
    except ValueError:
        return 1 // 0


def iterable_into_handler(items: Iterable[int]):  # unknown: UnboundLocalError
    try:
        found = next(iter(items), 0)
    except OSError:
        pass
    return found


def generator_into_handler(items: Generator[int, None, None]):  # unknown: ZeroDivisionError
    try:
        return next(items, 0)
    except (KeyError, ValueError):
        return 1 // 0


def iterator_that_ends(items: Iterator[int]):  # verified
    try:
        return next(items)
    except StopIteration:
        return 0


def iterator_with_a_handler(items: Iterable[int]):  # verified
    total = 0
    try:
        for n in items:
            total += 10 // n
    except ZeroDivisionError:
        return 0
    return total


def copied(m: Mapping[str, int]):  # unknown: a Mapping of no builtin class
    return m.copy()


def merged(m: Mapping[str, int]):  # unknown: a Mapping of no builtin class
    return m | {"a": 1}


def stored(m: Mapping[str, int]):  # unknown: a Mapping of no builtin class
    m["a"] = 1


def as_promised(m: MutableMapping[str, int], other: Mapping[str, int]):  # verified
    m["a"] = other.get("a", 0)
    return m.pop("a"), dict(other) | {"a": 1}


def doubled(xs: Sequence[int]):  # unknown: a Sequence of no builtin class
    return xs + xs


def hashed(xs: Sequence[int]):  # unknown: a Sequence of no builtin class
    return 0 if isinstance(xs, list) else hash(xs[:0]) + len({xs: 0} if not xs else ())


def converted(xs: Sequence[int]):  # verified
    return tuple(xs) + (1,), list(xs) + [1]


def guarded(xs: Sequence[int]):  # verified
    return xs + [1] if isinstance(xs, list) else [*xs, 1]


def beside_a_list(out: list[int], xs: Sequence[int]):  # verified
    out.append(len(xs))


def mapping_with_defaults(m: Mapping[str, int]):  # failed: defaultdict(lambda: 0, {})
    had = "a" in m
    try:
        m["a"]
    except KeyError:
        return
    assert had


def look_up(m: Mapping[str, list[int]], key: str):  # verified
    try:
        return m[key]
    except KeyError:
        return None


def other_factory(d: defaultdict[str, int]):  # failed: defaultdict(lambda:
    assert "a" in d or d["a"] == 0


def no_factory(d: defaultdict[str, int]):  # failed: defaultdict(None, {})
    assert d.default_factory is not None


def counted(d: defaultdict[int, int], ns: list[int]):  # verified
    for n in ns:
        d[n] += 1


def grouped(d: defaultdict[str, list[int]], key: str):  # verified
    d[key].append(1)
    return d[key][-1]


def not_at_its_start(stream: io.StringIO):  # failed: stream.read(
    assert stream.tell() == 0


def rewound(stream: TextIO):  # verified
    stream.seek(0)
    assert stream.tell() == 0


def one_stream(a: io.BytesIO, b: io.BytesIO):  # failed: b=shared1
    a.close()
    return b.read()


def two_streams(source: TextIO, target: TextIO):  # verified
    target.write(source.read())


def lines_copied(source: TextIO, target: TextIO):  # verified
    for line in source:
        target.write(line)


def one_buffer(a: bytearray, b: bytearray):  # failed: b=shared1
    if b:
        a.clear()
        return b[0]


def one_table(a: OrderedDict[str, int], b: OrderedDict[str, int]):  # failed: b=shared1
    if "k" in b:
        a.clear()
        return b["k"]


def date_as_text(day: date):  # failed: datetime(
    assert len(day.isoformat()) == 10


def date_by_class(day: date):  # failed: datetime(
    assert type(day) is date


def date_by_equality(day: date):  # failed: datetime(
    assert day == date(day.year, day.month, day.day)


def date_in_a_message(day: date):  # verified
    return f"due on {day}"


def dates_alike(a: date, b: date):  # verified
    return a == b


def date_in_order(day: date):  # verified
    return str(day + timedelta(1)) if day < date(2100, 1, 1) else str(day)


def ordered_and_written(start: date, end: date):  # failed: datetime(
    if start < end:
        assert len(start.isoformat()) == 10


def subtracted_and_written(start: date, end: date):  # verified
    return (end - start).days, (end - date(2000, 1, 1)).days, start.isoformat()


def mix_is_caught(day: date):  # failed: datetime(
    try:
        return day < date(2000, 1, 1)
    except TypeError:
        return 1 // 0


def date_by_its_hour(day: date):  # failed: datetime(
    assert day.strftime("%-H") == "0"


def date_by_an_attribute(day: date):  # failed: datetime(
    assert not hasattr(day, "hour")


def first_of_a_collection(xs: Collection[int]):  # unknown: a Collection of no builtin class
    return xs[0] if xs else 0


def own_mix(day: date):  # failed: own_mix(day=date(
    return day.isoformat(), datetime(day.year, 1, 1) < date(2000, 1, 1)


@dataclass
class Event:
    day: date


def date_in_a_field(event: Event):  # failed: datetime(
    assert len(event.day.isoformat()) == 10


def text_of_a_bool(n: int):  # failed: text_of_a_bool(n=True)
    assert str(n) != "True"


def text_among_words(n: int):  # failed: text_among_words(n=False)
    assert f"{n}" not in ("no", "False")


def equals_itself(x: object):  # failed: nan
    assert x == x


def item_rounds(xs: list[float]):  # failed: item_rounds(xs=[
    if xs and 0 < xs[0] < 1e10:
        assert xs[0] * xs[0] == float(xs[0]) * float(xs[0])


def squares(xs: list[float]):  # verified
    total = 0.0
    for x in xs:
        total += x * x
    return total


def scaled(xs: list[float], by: float):  # verified
    return [x * by for x in xs]


def steps(xs: list[float]):  # verified
    return [xs[i + 1] - xs[i] for i in range(len(xs) - 1)]


def dot_product(xs: list[float], ys: list[float]):  # verified
    return sum(x * y for x, y in zip(xs, ys))
