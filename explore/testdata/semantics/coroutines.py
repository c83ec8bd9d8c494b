from contextlib import nullcontext


class _Pause:
    def __init__(self, signal):
        self.signal = signal

    def __await__(self):
        return (yield self.signal)


def _run(coroutine, throws=None):
    """Gives what it waited for, and its result."""
    signals = []
    try:
        while True:
            signals.append(coroutine.throw(throws) if throws and len(signals) == 1 else coroutine.send(len(signals) or None))
    except StopIteration as stop:
        return signals, stop.value


async def _share(n):
    return 12 // n + await _Pause(n)


def awaits(a: int, b: int):
    async def main():
        return [await _share(a), 1 + await _share(b)]

    return _run(main())


def thrown_into(a: int):
    async def main():
        try:
            return await _share(a)
        except KeyError:
            return "caught"

    return _run(main(), KeyError if a > 0 else ValueError)


def closed(a: int):
    log = []

    async def inner():
        try:
            await _Pause(1)
        finally:
            log.append(12 // a)

    async def main():
        try:
            await inner()
        finally:
            log.append("main")

    coroutine = main()
    coroutine.send(None)
    coroutine.close()
    coroutine.close()
    return log, type(coroutine).__name__


def misuse(a: int):
    """
    only
    try: 0
    try: 1
    try: 2
    try: 3
    try: 4
    try: 5
    try: 6
    try: 7
    try: 8
    """

    async def main():
        coroutine = _share(1)
        if a == 0:
            await coroutine
            await coroutine
        elif a == 1:
            coroutine.send(None)
            await coroutine
        elif a == 2:
            list(coroutine)
        elif a == 3:
            await (x for x in [])
        elif a == 4:
            next(iter([]))
        elif a == 5:
            async for _ in [1]:
                pass
        elif a == 6:
            async with a:
                pass
        elif a == 7:
            coroutine.send(1)
        return coroutine + 1

    return _run(main())


class _Manager:
    def __init__(self, log, swallows):
        self.log, self.swallows = log, swallows

    async def __aenter__(self):
        return await _Pause("enter")

    async def __aexit__(self, kind, error, traceback):
        self.log.append((kind and kind.__name__, await _Pause("exit")))
        return self.swallows

    def __await__(self):
        return self.__aenter__().__await__()


def managers(a: int, swallows: bool):
    log = []

    async def main():
        for turn in range(3):
            async with _Manager(log, swallows) as first, _Manager(log, False) as second:
                if turn == 0:
                    continue
                return [first, second, 12 // a, await _Manager(log, False)]
        return "swallowed"

    return _run(main()), log


class _Countdown:
    def __init__(self, n):
        self.n = n

    def __aiter__(self):
        return self

    async def __anext__(self):
        self.n -= 1
        if self.n < 0:
            raise StopAsyncIteration
        return self.n


async def _pairs(n):
    async for i in _Countdown(n):
        yield i, await _Pause(i)
    yield None, None


def loops(a: int):
    async def main():
        seen = []
        async for i, sent in _pairs(a % 4):
            if i == 2:
                break
            seen.append((i, sent))
        else:
            seen.append("else")
        squares = (i * i async for i in _Countdown(3) if i != a)
        return seen, [(s, j) async for s in squares for j in range(2)], {i: await _share(i) for i in (1, a)}

    return _run(main())


def generator_methods(a: int):
    log = []

    async def echo():
        try:
            log.append((yield (1, 2)))
            yield
        except KeyError:
            yield await _Pause("handling")
        finally:
            log.append(await _Pause("finally"))

    async def main():
        g = aiter(echo())
        log.append(await anext(g))
        log.append(await g.asend(a))
        if a > 0:
            log.append(await g.athrow(KeyError if a > 1 else IndexError))
        log.append(await g.aclose())
        log.append(await g.aclose())
        try:
            await g.__anext__()
        except StopAsyncIteration:
            log.append("ended")

    return _run(main()), log


def leaked_stop(a: int):
    async def leaks():
        yield 1
        raise StopAsyncIteration if a > 0 else StopIteration

    async def main():
        return [x async for x in leaks()]

    return _run(main())


def null_context(a: int):
    async def main():
        async with nullcontext(a) as given:
            return 12 // given

    return _run(main())
