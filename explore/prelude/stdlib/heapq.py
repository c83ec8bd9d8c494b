"""Binary heaps. The comparisons are those of CPython, so the list ends in the same order."""

from __future__ import annotations

from _pinaka.native.core import EXHAUSTED, advance, is_library, not_modelled, plain
from _pinaka.native.text import verbatim
from _pinaka.operators import alike, as_index

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any

    Key = Callable[[Any], Any] | None


def _listed(heap: object) -> list[Any]:
    if not isinstance(heap, list):
        raise TypeError(f"the heap must be list, not {type(heap).__name__}")
    items: list[Any] = plain(heap)
    return items


def _rise(heap: list[Any], at: int, top: int) -> None:
    while at > top:
        above = (at - 1) // 2
        if not heap[at] < heap[above]:
            return
        heap[at], heap[above] = heap[above], heap[at]
        at = above


def _settle(heap: list[Any], top: int) -> None:
    """Sinks the top item to a leaf along the smaller children, and lets it rise from there."""
    at = top
    while 2 * at + 1 < len(heap):
        below = 2 * at + 1
        if below + 1 < len(heap) and not heap[below] < heap[below + 1]:
            below += 1
        heap[at], heap[below] = heap[below], heap[at]
        at = below
    _rise(heap, at, top)


# pinaka: in-c
def heappush(heap: list[Any], item: object, /) -> None:
    heap = _listed(heap)
    heap.append(item)
    _rise(heap, len(heap) - 1, 0)


# pinaka: in-c
def heappop(heap: list[Any], /) -> Any:
    heap = _listed(heap)
    if not heap:
        raise IndexError(verbatim("index out of range"))
    last = heap.pop()
    return heapreplace(heap, last) if heap else last


# pinaka: in-c
def heapreplace(heap: list[Any], item: object, /) -> Any:
    heap = _listed(heap)
    least, heap[0] = heap[0], item
    _settle(heap, 0)
    return least


# pinaka: in-c
def heappushpop(heap: list[Any], item: object, /) -> Any:
    heap = _listed(heap)
    return heapreplace(heap, item) if heap and heap[0] < item else item


# pinaka: in-c
def heapify(heap: list[Any], /) -> None:
    heap = _listed(heap)
    for top in range(len(heap) // 2 - 1, -1, -1):
        _settle(heap, top)


def _refuse_partial_order(item_key: object) -> None:
    if (isinstance(item_key, float) and item_key != item_key) or isinstance(item_key, (set, frozenset)):
        not_modelled("selecting among items that have no total order")


def _refuse_unequal_ties(keys: list[Any]) -> None:
    """CPython's heaps compare pairs of a key and a position, and so break a tie by position only if `==` sees it."""
    own = [item_key for item_key in keys if not is_library(type(item_key))]
    for at, first in enumerate(own):
        if any([not (alike(first, other) or first < other or other < first) for other in own[at + 1 :]]):
            not_modelled("selecting among items that tie, and yet are not equal,")


def _takes_all(n: int, iterable: Any) -> bool:
    try:
        size = len(iterable)
    except (TypeError, AttributeError):
        return False
    return n >= size


def _first(n: int, iterable: Iterable[Any], key: Key, reverse: bool) -> list[Any]:
    if n == 1:
        best = (max if reverse else min)(iterable, key=key, default=EXHAUSTED)
        return [] if best is EXHAUSTED else [best]
    if not is_library(type(iterable)) and not _takes_all(n, iterable):
        iterable = (item for item in iterable)  # so that sorted does not ask for its length again
    if as_index(n) <= 0:
        iter(iterable)
        return []

    def item_key(item: Any) -> Any:
        found = item if key is None else key(item)
        _refuse_partial_order(found)
        if not is_library(type(found)):
            keys.append(found)
        return found

    keys: list[Any] = []
    ordered = sorted(iterable, key=item_key, reverse=reverse)
    _refuse_unequal_ties(keys)
    return ordered[:n]


# pinaka: interruptible
def nsmallest(n: int, iterable: Iterable[Any], key: Key = None) -> list[Any]:
    return _first(n, iterable, key, False)


# pinaka: interruptible
def nlargest(n: int, iterable: Iterable[Any], key: Key = None) -> list[Any]:
    return _first(n, iterable, key, True)


# pinaka: interruptible
def merge(*iterables: Iterable[Any], key: Key = None, reverse: bool = False) -> Iterator[Any]:
    heads: list[tuple[Any, Any, Iterator[Any]]] = []  # key, item and source, in the order of the sources

    def refill(at: int, source: Iterator[Any]) -> None:
        item = advance(source)
        if item is not EXHAUSTED:
            heads.insert(at, (item if key is None else key(item), item, source))
            _refuse_partial_order(heads[at][0])

    for iterable in iterables:
        refill(len(heads), iter(iterable))
    while len(heads) > 1:
        _refuse_unequal_ties([head[0] for head in heads])
        at = (max if reverse else min)(range(len(heads)), key=lambda i: heads[i][0])
        _, item, source = heads.pop(at)
        yield item
        refill(at, source)
    for _, item, source in heads:
        yield item
        yield from source
