import bisect
import heapq
import queue


def heap_order(xs: list[int], n: int):
    """try: [5, 3, 3, 8, 1, 1, 0, 9, 2], 4"""
    heapq.heapify(xs)
    built = xs.copy()
    heapq.heappush(xs, n)
    return built, heapq.heappushpop(xs, 1), heapq.heapreplace(xs, 2), heapq.heappop(xs), heapq.heappop(xs)


def selection(xs: list[int], ys: list[int], n: int):
    return heapq.nsmallest(n, xs, key=abs), heapq.nlargest(n, xs, key=abs), list(heapq.merge(xs, ys, key=abs))


def bisection(xs: list[int], n: int):
    found = bisect.bisect_left(xs, n), bisect.bisect(xs, n), bisect.bisect_left(xs, n, 1, key=abs)
    bisect.insort(xs, n)
    bisect.insort_left(xs, 0)
    return found, bisect.bisect(xs, 1, n)


def queues(xs: list[int]):
    taken = []
    for waiting in (queue.Queue(), queue.LifoQueue(), queue.PriorityQueue(3)):
        for x in xs:
            waiting.put_nowait(x)
        taken.append((waiting.full(), waiting.qsize(), waiting.get_nowait(), waiting.empty()))
    return taken
