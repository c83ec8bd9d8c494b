import asyncio
import contextlib


async def _slow(a):
    return await asyncio.sleep(0.001, a) + await asyncio.sleep(0, 1)


def sleeping(a: int):
    return asyncio.run(_slow(a))


def nested_loops():
    async def outer():
        inner = _slow(1)
        try:
            asyncio.run(inner)
        finally:
            inner.close()

    return asyncio.run(outer())


@contextlib.asynccontextmanager
async def _guard(log, swallowed):
    log.append("in")
    try:
        yield await _slow(1)
    except swallowed:
        log.append("caught")
    finally:
        log.append("out")


def managed(a: int):
    async def main(log):
        async with _guard(log, ZeroDivisionError) as two:
            log.append(two // a)
            log.append([1][a - 1])
        return log

    return asyncio.run(main([]))


def next_with_a_default(xs: list[int]):
    async def items():
        for x in xs[:1]:
            yield x

    async def main():
        source = items()
        return await anext(source, "none"), await anext(source, "none")

    return asyncio.run(main())
