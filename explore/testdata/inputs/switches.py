"""Switches in the middle of builtins and models, and time that passes while a thread or a task runs."""

import asyncio
import copy
import functools
import random
import threading
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor


def _together(*targets):
    workers = [threading.Thread(target=target) for target in targets]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()


def _grouped(factory):
    groups = defaultdict(factory)
    _together(lambda: groups["k"].append(1), lambda: groups["k"].append(2))
    assert len(groups["k"]) == 2


def factory_in_python():  # failed
    _grouped(lambda: [])


def factory_in_c():  # verified
    _grouped(list)


def cache_computes_twice():  # failed
    one, got = functools.cache(lambda: []), []
    _together(lambda: got.append(one()), lambda: got.append(one()))
    assert got[0] is got[1]


def grows_between_keys():  # failed
    table = {1: 1, 2: 2}
    _together(lambda: table.update({3: 3}), lambda: max(table, key=lambda k: k))


def shared_generator():  # failed
    def numbers():
        n = 0
        while True:
            yield (n := n + 1)

    source = numbers()
    _together(lambda: next(source), lambda: next(source))


def grows_during_a_copy():  # unknown: within deepcopy
    table = {"a": 1, "b": 2}
    _together(lambda: table.update(c=3), lambda: copy.deepcopy(table))


def copied_by_both():  # verified
    table = {"a": 1, "b": 2}
    _together(lambda: copy.deepcopy(table), lambda: copy.deepcopy(table))


def shrinks_during_a_choice():  # unknown: within Random.choice
    items = [1, 2]
    _together(items.pop, lambda: random.choice(items))


def both_draw():  # verified
    _together(lambda: random.randint(1, 6), lambda: random.randint(1, 6))


class _Stoppable(threading.Thread):
    def __init__(self):
        super().__init__()
        self._stop = threading.Event()

    def run(self):
        self._stop.wait()


def hides_the_method_stop():  # failed
    worker = _Stoppable()
    worker.start()
    worker._stop.set()
    worker.join()


def hides_the_event_started():  # unknown: own _started
    worker = _Stoppable()
    worker._started = False
    worker.start()


async def blocks_past_a_timeout():  # failed
    async def work():
        time.sleep(0.2)
        await asyncio.sleep(0.01)

    await asyncio.wait_for(work(), 0.1)


async def blocks_past_a_timer():  # verified
    order = []

    async def note(name, blocked, asleep):
        time.sleep(blocked)
        await asyncio.sleep(asleep)
        order.append(name)

    await asyncio.gather(note("first", 0, 0.1), note("second", 0.2, 0.05))
    assert order == ["first", "second"]


async def short_sleeps_add_up():  # failed
    async with asyncio.timeout(0.005):
        for _ in range(10):
            await asyncio.sleep(0.0001)


async def busy_past_a_timeout():  # unknown: keep the event loop busy
    async with asyncio.timeout(0.001):
        for _ in range(5000):
            await asyncio.sleep(0)


async def blocks_on_an_event():  # unknown: blocking the event loop
    async with asyncio.timeout(0.1):
        threading.Event().wait(0.2)
        await asyncio.sleep(0.01)


async def blocks_on_the_user():  # unknown: blocking the event loop
    async with asyncio.timeout(0.1):
        input()
        await asyncio.sleep(0.01)


def result_comes_before_the_callback():  # failed
    done = []
    with ThreadPoolExecutor(1) as pool:
        future = pool.submit(abs, 1)
        future.add_done_callback(done.append)
        future.result()
        assert done


def cancelled_too_late():  # failed
    fired = []
    timer = threading.Timer(0, fired.append, [1])
    timer.start()
    timer.cancel()
    count = len(fired)
    timer.join()
    assert count == len(fired)


def runs_twice():  # unknown: twice
    worker = threading.Thread(target=abs, args=(1,))
    worker.run()
    worker.start()
