import asyncio

TAKEN, ENTERED, AWAITED, NEXT = [1], [1], [1], [1]


async def _size(wanted: int) -> int:
    return wanted % 512 if wanted > 0 else 50


async def pages(wanted: int) -> int:  # failed: pages(wanted=512)
    return 100 // await _size(wanted)


async def promised(wanted: int) -> int:  # verified
    """post: 0 <= _ < 512"""
    return await _size(wanted)


async def overpromised(wanted: int) -> int:  # failed: overpromised(wanted=7)
    """post: _ != 7"""
    return await _size(wanted)


def passed_on(wanted: int):  # failed: passed_on(wanted=512)
    return pages(wanted)


async def never_awaited(wanted: int):  # failed: never_awaited(
    return _size(wanted) + 1


async def _upto(n: int):
    for i in range(n):
        yield i


async def late(n: int):  # failed: late(n=6)
    async for i in _upto(n):
        assert i != 5


async def items(n: int):  # failed: items(n=0)
    yield 1 // n


def _hiding(function):
    return lambda n: [function]


@_hiding
async def hidden(n: int):  # unknown: a decorator hides
    return 1 // n


async def sleeps():  # verified
    await asyncio.sleep(1)


async def _closing(log: list[int]):
    try:
        yield 1
    finally:
        log.append(1)


async def left_open():  # unknown: closing a generator
    """post: not _[0]"""
    log = []
    g = _closing(log)
    await anext(g)
    return log, g


class _Source:
    async def __aenter__(self):
        return ENTERED

    async def __aexit__(self, *error):
        pass

    def __await__(self):
        return AWAITED
        yield


async def _lists():
    yield TAKEN


async def _next_lists():
    yield NEXT


async def _spoil():
    async for each in _lists():
        each.clear()
    async with _Source() as entered:
        entered.clear()
    (await _Source()).clear()
    (await anext(_next_lists())).clear()


def taken():  # unknown: TAKEN may
    return TAKEN[0]


def entered():  # unknown: ENTERED may
    return ENTERED[0]


def awaited():  # unknown: AWAITED may
    return AWAITED[0]


def by_anext():  # unknown: NEXT may
    return NEXT[0]


async def unannotated(job):  # verified # job: _Source (not annotated)
    await job


async def no_list(queue):  # unknown: only the caller knows
    return await queue.pop()


async def no_container(rows):  # unknown: only the caller knows
    return [row async for row in rows]
