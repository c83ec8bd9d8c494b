"""The tasks of asyncio: orders that vary, failures that nothing awaits, and what must not be verified."""

import asyncio
import time

REQUESTS = []


async def divide(by):
    await asyncio.sleep(0)
    return 100 // by


async def refuse(n):
    if n < 0:
        raise ValueError(n)


async def gathered(by: int):  # failed: by=0
    return await asyncio.gather(divide(1), divide(by))


async def gathered_with_exceptions(by: int):  # verified
    return await asyncio.gather(divide(1), divide(by), return_exceptions=True)


async def never_retrieved(by: int):  # failed: by=0
    asyncio.create_task(divide(by))
    await asyncio.sleep(0.01)


async def group_fails(by: int):  # failed: by=0
    async with asyncio.TaskGroup() as group:
        group.create_task(divide(by))


async def group_refuses(n: int):  # verified
    async with asyncio.TaskGroup() as group:
        group.create_task(refuse(n))


async def under_a_lock(seats: int):  # verified
    left, lock = [abs(seats)], asyncio.Lock()

    async def sell():
        async with lock:
            if left[0] > 0:
                await asyncio.sleep(0.01)
                left[0] -= 1

    await asyncio.gather(sell(), sell(), sell())
    assert left[0] >= 0


async def steps(log, name):
    await asyncio.sleep(0.01)
    log.append(name)
    await asyncio.sleep(0)
    log.append(name)


async def equal_timers_keep_their_order():  # verified
    log = []
    await asyncio.gather(steps(log, "a"), steps(log, "b"))
    assert log[0] == "a" and log[-1] == "b"


async def equal_timers_may_fire_apart():  # failed
    log = []
    await asyncio.gather(steps(log, "a"), steps(log, "b"))
    assert log == ["a", "b", "a", "b"]


async def too_slow(delay: int):  # failed
    if 0 < delay < 3:
        await asyncio.wait_for(asyncio.sleep(delay), 1.5)


async def locks_in_two_orders():  # failed
    async def hold(first, second):
        async with first:
            await asyncio.sleep(0)
            async with second:
                pass

    left, right = asyncio.Lock(), asyncio.Lock()
    await asyncio.gather(hold(left, right), hold(right, left))


async def answered_by_a_caller():  # unknown
    reply = asyncio.get_running_loop().create_future()
    REQUESTS.append(reply)
    await reply


async def outlives(by: int):  # unknown: outlives the entry point
    async def later():
        await asyncio.sleep(1)
        return 1 // by

    return asyncio.create_task(later())


async def workers_are_cancelled(a: int, b: int):  # verified
    jobs, done = asyncio.Queue(), []

    async def work():
        while True:
            done.append(await jobs.get())
            jobs.task_done()

    workers = [asyncio.create_task(work()) for _ in range(2)]
    for job in (a, b):
        jobs.put_nowait(job)
    await jobs.join()
    for worker in workers:
        worker.cancel()
    assert done == [a, b]


async def set_by_a_caller(done: asyncio.Event):  # unknown: only a later call
    await done.wait()


async def the_clock_counts_a_sleep():  # verified
    start = time.monotonic()
    await asyncio.gather(asyncio.sleep(1))
    assert time.monotonic() - start >= 1
