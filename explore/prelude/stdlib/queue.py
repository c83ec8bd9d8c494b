"""The queues. Each call is one step, unless it has to wait."""

from __future__ import annotations

from heapq import heappop, heappush

from _pinaka.native.core import make_alias
from _pinaka.native.threads import synchronize, wait_until

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Empty(Exception):
    pass


class Full(Exception):
    pass


def _require_timeout(block: bool, timeout: float | None) -> None:
    if block and timeout is not None and timeout < 0:
        raise ValueError("'timeout' must be a non-negative number")


# pinaka: uninterrupted
class Queue:
    def __init__(self, maxsize: int = 0) -> None:
        self.maxsize = maxsize
        self.unfinished_tasks = 0
        self._may_have_items = self._may_have_room = self._may_be_done = True
        self._init(maxsize)

    def __class_getitem__(cls, key: object) -> Any:
        return make_alias(cls, key)

    def _init(self, maxsize: int) -> None:
        from collections import deque

        self.queue: Any = deque()

    def _qsize(self) -> int:
        return len(self.queue)

    def _put(self, item: object) -> None:
        self.queue.append(item)

    def _get(self) -> Any:
        return self.queue.popleft()

    def qsize(self) -> int:
        synchronize(self)
        return self._qsize()

    def empty(self) -> bool:
        synchronize(self)
        return self._qsize() == 0

    def full(self) -> bool:
        synchronize(self)
        return 0 < self.maxsize <= self._qsize()

    def put(self, item: object, block: bool = True, timeout: float | None = None) -> None:
        synchronize(self)
        if self.maxsize > 0:
            _require_timeout(block, timeout)
            while self._qsize() >= self.maxsize:
                if not block:
                    raise Full
                self._may_have_room = False
                wait_until(self, self, "_may_have_room", "room in a queue", timeout)
                block = self._may_have_room
        self._put(item)
        self.unfinished_tasks += 1
        self._may_have_items = True

    def get(self, block: bool = True, timeout: float | None = None) -> Any:
        synchronize(self)
        _require_timeout(block, timeout)
        while self._qsize() == 0:
            if not block:
                raise Empty
            self._may_have_items = False
            wait_until(self, self, "_may_have_items", "an item of a queue", timeout)
            block = self._may_have_items
        self._may_have_room = True
        return self._get()

    def put_nowait(self, item: object) -> None:
        self.put(item, block=False)

    def get_nowait(self) -> Any:
        return self.get(block=False)

    def task_done(self) -> None:
        synchronize(self)
        if self.unfinished_tasks < 1:
            raise ValueError("task_done() called too many times")
        self.unfinished_tasks -= 1
        self._may_be_done = True

    def join(self) -> None:
        synchronize(self)
        while self.unfinished_tasks > 0:
            self._may_be_done = False
            wait_until(self, self, "_may_be_done", "the tasks of a queue to be done", None)


class LifoQueue(Queue):
    def _init(self, maxsize: int) -> None:
        self.queue = []

    def _get(self) -> Any:
        return self.queue.pop()


class PriorityQueue(Queue):
    def _init(self, maxsize: int) -> None:
        self.queue = []

    def _put(self, item: object) -> None:
        heappush(self.queue, item)

    def _get(self) -> Any:
        return heappop(self.queue)


# pinaka: in-c
class SimpleQueue:
    def __init__(self) -> None:
        self._items = Queue()

    def __class_getitem__(cls, key: object) -> Any:
        return make_alias(cls, key)

    def qsize(self) -> int:
        return self._items.qsize()

    def empty(self) -> bool:
        return self._items.empty()

    def put(self, item: object, block: bool = True, timeout: float | None = None) -> None:
        self._items.put(item)

    def get(self, block: bool = True, timeout: float | None = None) -> Any:
        return self._items.get(block, timeout)

    def put_nowait(self, item: object) -> None:
        self._items.put(item)

    def get_nowait(self) -> Any:
        return self._items.get(False)
