"""The order in which tasks run. No two timers here are due together, or near each other."""

import asyncio
import contextvars


def _logged(scenario):
    """Runs a scenario beside a task that marks the first rounds of the loop."""
    log = []

    async def clock():
        for count in range(8):
            log.append(count)
            await asyncio.sleep(0)

    async def main():
        ticking = asyncio.create_task(clock())
        log.append(await scenario(log))
        await ticking

    asyncio.run(main())
    return log


async def _work(log, name, rounds):
    try:
        for _ in range(rounds):
            log.append(name)
            await asyncio.sleep(0)
    except asyncio.CancelledError as error:
        log.append((name, "cancelled", error.args))
        raise
    return name


async def _fail(log):
    await _work(log, "failing", 1)
    raise KeyError(1)


def gathering():
    async def scenario(log):
        first = await asyncio.gather(_work(log, "a", 2), _work(log, "b", 1))
        second = await asyncio.gather(_fail(log), _work(log, "c", 0), return_exceptions=True)
        return first, repr(second)

    return _logged(scenario)


def cancelling():
    async def scenario(log):
        early, late = asyncio.create_task(_work(log, "early", 3)), asyncio.create_task(_work(log, "late", 3))
        early.cancel()
        await asyncio.sleep(0)
        late.cancel("why")
        try:
            await late
        except asyncio.CancelledError as error:
            log.append(error.args)
        return early.cancelled(), late.cancelled(), late.cancelling(), late.cancel()

    return _logged(scenario)


def grouping():
    async def scenario(log):
        try:
            async with asyncio.TaskGroup() as group:
                group.create_task(_work(log, "slow", 9))
                group.create_task(_fail(log))
                await asyncio.Event().wait()
        except ExceptionGroup as errors:
            return [type(error).__name__ for error in errors.exceptions], asyncio.current_task().cancelling()

    return _logged(scenario)


def queueing():
    async def scenario(log):
        jobs = asyncio.Queue(1)

        async def produce():
            for job in "xyz":
                await jobs.put(job)
                log.append("put " + job)

        producer = asyncio.create_task(produce())
        for _ in range(3):
            log.append(await jobs.get())
        return await producer

    return _logged(scenario)


def locking():
    async def scenario(log):
        async def hold(guard, name):
            async with guard:
                await _work(log, name, 1)

        for guard in (asyncio.Lock(), asyncio.Semaphore(2), asyncio.Condition()):
            await asyncio.gather(*[hold(guard, name) for name in "abc"])

    return _logged(scenario)


def timing_out():
    async def scenario(log):
        try:
            async with asyncio.timeout(0.05):
                await asyncio.sleep(60)
        except TimeoutError:
            log.append("late")
        return await asyncio.wait_for(_work(log, "quick", 1), 60)

    return _logged(scenario)


def shielding_and_waiting():
    async def scenario(log):
        inner = asyncio.create_task(_work(log, "inner", 3))
        asyncio.shield(inner).cancel()
        done, pending = await asyncio.wait([inner])
        return len(done), len(pending), [await one for one in asyncio.as_completed([_work(log, "last", 1)])]

    return _logged(scenario)


def futures_and_callbacks():
    async def scenario(log):
        loop = asyncio.get_running_loop()
        future = loop.create_future()
        future.add_done_callback(lambda done: log.append(done.result()))
        loop.call_soon(future.set_result, "set")
        return await future, future.done(), future.exception()

    return _logged(scenario)


def contexts():
    who = contextvars.ContextVar("who", default="nobody")

    async def scenario(log):
        async def rename():
            log.append(who.get())
            who.set("child")

        who.set("parent")
        await asyncio.create_task(rename())
        return who.get()

    return _logged(scenario), who.get()


def left_running():
    log = []

    async def main():
        log.append(asyncio.create_task(_work(log, "left", 9)).done())

    asyncio.run(main())
    return log
