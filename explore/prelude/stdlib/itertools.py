"""Each iterator checks its arguments at once, and leaves the rest to a generator."""

# pinaka-file: in-c

from __future__ import annotations

from _pinaka.iteration import item_or_stop, unknown_stop
from _pinaka.native.core import EXHAUSTED, MISSING, advance, lookup, make_alias, not_modelled
from _pinaka.native.reflection import python_version
from _pinaka.operators import alike, as_index, as_size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any

    Test = Callable[[Any], object]


class _Lazy:
    _items: Iterator[Any]
    _busy = False  # stays set after an exception, which ends a generator but not CPython's iterators

    def __iter__(self) -> Any:
        return self

    def __next__(self) -> Any:
        if self._busy:
            not_modelled("an iterator of itertools after an exception")
        self._busy = True
        try:
            item = advance(self._items)
        except RuntimeError as error:
            if isinstance(error.__cause__, StopIteration):
                not_modelled("StopIteration from a function that itertools calls")
            raise
        self._busy = False
        if item is EXHAUSTED:
            raise unknown_stop()
        return item


def _size(n: int, least: int = 0) -> int:
    n = as_size(n)
    if n < least:
        raise ValueError(f"the size must be at least {least}")
    return n


class count:
    def __init__(self, start: Any = 0, step: Any = 1) -> None:
        if not isinstance(start, (int, float)) or not isinstance(step, (int, float)):
            if isinstance(start, (str, list, tuple)) or start is None or step is None:
                raise TypeError("a number is required")
            not_modelled("counting with other than ints and floats")
        plain_steps = isinstance(start, int) and isinstance(step, int) and type(start) is not int and step == 1
        self._next, self._step = int(start) if plain_steps else start, step

    def __iter__(self) -> Any:
        return self

    def __next__(self) -> Any:
        number = self._next
        self._next = number + self._step
        return number


class cycle(_Lazy):
    def __init__(self, iterable: Iterable[Any], /) -> None:
        self._items = self._run(iter(iterable))

    def _run(self, source: Iterator[Any]) -> Iterator[Any]:
        seen = []
        for item in source:
            seen.append(item)
            yield item
        while seen:
            yield from seen


class repeat(_Lazy):
    def __init__(self, object: object, times: int = MISSING) -> None:
        self._items = self._run(object) if times is MISSING else (object for _ in range(as_size(times)))

    def _run(self, item: object) -> Iterator[Any]:
        while True:
            yield item


class accumulate(_Lazy):
    def __init__(self, iterable: Iterable[Any], func: Any = None, *, initial: object = None) -> None:
        self._items = self._run(iter(iterable), func, initial)

    def _run(self, source: Iterator[Any], combine: Any, initial: object) -> Iterator[Any]:
        total = advance(source) if initial is None else initial
        if total is not EXHAUSTED:
            yield total
            for item in source:
                total = total + item if combine is None else combine(total, item)
                yield total


class chain(_Lazy):
    def __init__(self, *iterables: Iterable[Any]) -> None:
        self._items = (item for iterable in iterables for item in iterable)

    @classmethod
    def from_iterable(cls, iterables: Iterable[Iterable[Any]], /) -> Any:
        made = cls()
        made._items = (item for iterable in iterables for item in iterable)
        return made

    def __class_getitem__(cls, key: object) -> Any:
        return make_alias(cls, key)


class compress(_Lazy):
    def __init__(self, data: Iterable[Any], selectors: Iterable[object]) -> None:
        self._items = (item for item, chosen in zip(data, selectors, strict=False) if chosen)


class dropwhile(_Lazy):
    def __init__(self, test: Test, iterable: Iterable[Any], /) -> None:
        self._items = self._run(test, iter(iterable))

    def _run(self, test: Test, source: Iterator[Any]) -> Iterator[Any]:
        dropping = True
        for item in source:
            if not (dropping and test(item)):
                dropping = False
                yield item


class takewhile(_Lazy):
    def __init__(self, test: Test, iterable: Iterable[Any], /) -> None:
        self._items = self._run(test, iter(iterable))

    def _run(self, test: Test, source: Iterator[Any]) -> Iterator[Any]:
        for item in source:
            if not test(item):
                return
            yield item


class filterfalse(_Lazy):
    def __init__(self, test: Test | None, iterable: Iterable[Any], /) -> None:
        self._items = (item for item in iterable if not (item if test is None else test(item)))


class starmap(_Lazy):
    def __init__(self, function: Callable[..., Any], iterable: Iterable[Any], /) -> None:
        self._items = (function(*args) for args in iterable)


def _bound(n: Any, least: int) -> int:
    if lookup(type(n), "__index__") is MISSING or not least <= as_index(n) < 2**63:
        raise ValueError("the arguments of islice() must be None or ints within 0 and sys.maxsize")
    return as_index(n)


class islice(_Lazy):
    def __init__(self, iterable: Iterable[Any], first: Any, stop: Any = MISSING, step: Any = None, /) -> None:
        start, stop = (None, first) if stop is MISSING else (first, stop)
        start = 0 if start is None else _bound(start, 0)
        stop = None if stop is None else _bound(stop, 0)
        step = 1 if step is None else _bound(step, 1)
        self._items = self._run(iter(iterable), start, stop, step)

    def _run(self, source: Iterator[Any], start: int, stop: int | None, step: int) -> Iterator[Any]:
        taken = 0
        while stop is None or taken < stop or taken < start:
            item = advance(source)
            if item is EXHAUSTED:
                return
            if taken >= start and (taken - start) % step == 0:
                yield item
            taken += 1


class pairwise(_Lazy):
    def __init__(self, iterable: Iterable[Any], /) -> None:
        self._items = self._run(iter(iterable))

    def _run(self, source: Iterator[Any]) -> Iterator[Any]:
        before = advance(source)
        if before is not EXHAUSTED:
            for item in source:
                yield before, item
                before = item


class batched(_Lazy):
    def __init__(self, iterable: Iterable[Any], n: int, *, strict: object = MISSING) -> None:
        if strict is not MISSING and python_version() < 13:
            raise TypeError("batched() takes at most 2 arguments")
        size = _size(n, 1)
        self._strict = strict is not MISSING and bool(strict)
        self._items = self._run(iter(iterable), size)

    def _run(self, source: Iterator[Any], size: int) -> Iterator[Any]:
        while batch := tuple(islice(source, size)):
            if self._strict and len(batch) < size:
                raise ValueError("batched(): incomplete batch")
            yield batch


class zip_longest(_Lazy):
    def __init__(self, *iterables: Iterable[Any], fillvalue: object = None) -> None:
        self._items = self._run([iter(iterable) for iterable in iterables], fillvalue)

    def _run(self, sources: list[Any], filler: object) -> Iterator[Any]:
        active = len(sources)
        while active:
            row = []
            for at in range(len(sources)):
                item = filler if sources[at] is None else advance(sources[at])
                if item is EXHAUSTED:
                    sources[at], item, active = None, filler, active - 1
                    if not active:
                        return
                row.append(item)
            yield tuple(row)


class groupby:
    def __init__(self, iterable: Iterable[Any], key: Test | None = None) -> None:
        self._source, self._key = iter(iterable), key
        self._item = self._item_key = self._target = MISSING  # the item is one that no group has given yet
        self._groups = 0

    def __iter__(self) -> Any:
        return self

    def _fetch(self) -> bool:
        item = advance(self._source)
        if item is not EXHAUSTED:
            self._item_key = item if self._key is None else self._key(item)
            self._item = item
        return item is not EXHAUSTED

    def __next__(self) -> Any:
        self._groups += 1
        while self._item is MISSING or (self._target is not MISSING and alike(self._target, self._item_key)):
            if not self._fetch():
                raise unknown_stop()
        self._target = self._item_key
        group = _Lazy()
        group._items = self._group(self._groups)
        return self._item_key, group

    def _group(self, number: int) -> Iterator[Any]:
        while self._groups == number and (self._item is not MISSING or self._fetch()):
            if not alike(self._target, self._item_key):
                return
            item, self._item = self._item, MISSING
            yield item


class _tee(_Lazy):
    def __init__(self, source: Iterator[Any], seen: list[Any], at: int) -> None:
        self._source, self._seen, self._at = source, seen, at

    def __next__(self) -> Any:
        if self._at == len(self._seen):
            self._seen.append(item_or_stop(advance(self._source)))
        self._at += 1
        return self._seen[self._at - 1]

    def __copy__(self) -> Any:
        return _tee(self._source, self._seen, self._at)


def tee(iterable: Iterable[Any], n: int = 2, /) -> tuple[Any, ...]:
    if _size(n) == 0:
        return ()
    source = iter(iterable)
    first = source if type(source) is _tee else _tee(source, [], 0)
    return (first, *[first.__copy__() for _ in range(1, n)])


class product(_Lazy):
    def __init__(self, *iterables: Iterable[Any], repeat: int = 1) -> None:
        pools = [tuple(iterable) for iterable in iterables] * repeat if _size(repeat) else []
        self._items = self._run(pools, ()) if all(pools) else iter(())

    def _run(self, pools: list[tuple[Any, ...]], chosen: tuple[Any, ...]) -> Iterator[Any]:
        if len(chosen) == len(pools):
            yield chosen
            return
        for item in pools[len(chosen)]:
            yield from self._run(pools, (*chosen, item))


def _selections(pool: tuple[Any, ...], wanted: int, start: int, gap: int, chosen: tuple[Any, ...]) -> Iterator[Any]:
    """Extends chosen by items from start on, each at least gap after the one before."""
    if wanted == 0:
        yield chosen
        return
    for at in range(start, len(pool) - (wanted - 1) * gap):
        yield from _selections(pool, wanted - 1, at + gap, gap, (*chosen, pool[at]))


class combinations(_Lazy):
    def __init__(self, iterable: Iterable[Any], r: int) -> None:
        self._items = _selections(tuple(iterable), _size(r), 0, 1, ())


class combinations_with_replacement(_Lazy):
    def __init__(self, iterable: Iterable[Any], r: int) -> None:
        self._items = _selections(tuple(iterable), _size(r), 0, 0, ())


class permutations(_Lazy):
    def __init__(self, iterable: Iterable[Any], r: int | None = None) -> None:
        pool = tuple(iterable)
        if r is not None and not isinstance(r, int):
            raise TypeError("Expected int as r")
        wanted = len(pool) if r is None else _size(r)
        self._items = self._run(pool, wanted, ()) if wanted <= len(pool) else iter(())

    def _run(self, pool: tuple[Any, ...], wanted: int, chosen: tuple[Any, ...]) -> Iterator[Any]:
        if wanted == 0:
            yield chosen
            return
        for at in range(len(pool)):
            yield from self._run(pool[:at] + pool[at + 1 :], wanted - 1, (*chosen, pool[at]))
