"""The queues, in a program of one thread: a call that would wait for ever is not modelled."""

from __future__ import annotations

from heapq import heappop, heappush

from _pinaka.native.core import make_alias, not_modelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Empty(Exception):
    pass


class Full(Exception):
    pass


def _wait(failure: type[Exception], blocked: bool, block: bool, timeout: float | None) -> None:
    if block and timeout is not None and timeout < 0:
        raise ValueError("'timeout' must be a non-negative number")
    if blocked:
        if block and timeout is None:
            not_modelled("waiting for another thread")
        raise failure


class Queue:
    def __init__(self, maxsize: int = 0) -> None:
        self.maxsize = maxsize
        self.unfinished_tasks = 0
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
        return self._qsize()

    def empty(self) -> bool:
        return self._qsize() == 0

    def full(self) -> bool:
        return 0 < self.maxsize <= self._qsize()

    def put(self, item: object, block: bool = True, timeout: float | None = None) -> None:
        if self.maxsize > 0:
            _wait(Full, self._qsize() >= self.maxsize, block, timeout)
        self._put(item)
        self.unfinished_tasks += 1

    def get(self, block: bool = True, timeout: float | None = None) -> Any:
        _wait(Empty, self._qsize() == 0, block, timeout)
        return self._get()

    def put_nowait(self, item: object) -> None:
        self.put(item, block=False)

    def get_nowait(self) -> Any:
        return self.get(block=False)

    def task_done(self) -> None:
        if self.unfinished_tasks < 1:
            raise ValueError("task_done() called too many times")
        self.unfinished_tasks -= 1

    def join(self) -> None:
        _wait(Full, self.unfinished_tasks > 0, True, None)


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
