def _inner(log, n):
    try:
        yield 1
    except KeyError:
        log.append("caught")
        if n > 1:
            return n
        yield 12 // n
    except GeneratorExit:
        log.append("exit")
        if n == 1:
            yield 0
        if n == 2:
            raise IndexError
        if n < 0:
            raise
    finally:
        log.append("inner")


def _outer(log, source):
    try:
        log.append((yield from source))
        yield "after"
    except (IndexError, ZeroDivisionError, RuntimeError) as error:
        log.append(type(error).__name__)
    finally:
        log.append("outer")


def thrown(n: int, caught: bool):
    log = []
    g = _outer(log, _outer(log, _inner(log, n)))
    next(g)
    try:
        log.append(g.throw(KeyError if caught else ValueError(n)))
    except (ValueError, StopIteration) as error:
        log.append(type(error).__name__)
    return log, list(g)


def closed(n: int):
    log = []
    inner = _inner(log, n)
    g = _outer(log, inner)
    next(g)
    g.close()
    return log, list(g), list(inner)


def exit_thrown(n: int):
    log = []
    inner = _inner(log, n)
    g = _outer(log, inner)
    next(g)
    try:
        g.throw(GeneratorExit(n))
    except (GeneratorExit, StopIteration) as error:
        log.append(error.args)
    return log, list(inner)


def plain_iterator(n: int, closes: bool):
    log, items = [], iter([n, 2, 3])
    g = _outer(log, items)
    next(g)
    try:
        g.close() if closes else g.throw(IndexError if n > 0 else StopIteration)
    except StopIteration:
        log.append("stopped")
    return list(g), log, list(items)


def own_close(n: int):
    log = []

    class Source:
        def __iter__(self):
            return self

        def __next__(self):
            return n

        def close(self):
            log.append(12 // n)

    g = _outer(log, Source())
    log.append(next(g))
    g.close()
    return log


def contexts_of_what_is_thrown():
    def plain():
        yield 1

    def handling():
        try:
            raise OSError
        except OSError:
            yield 1

    def context_after(generator, error):
        next(generator)
        try:
            raise IndexError
        except IndexError:
            try:
                generator.throw(error)
            except Exception as raised:
                return type(raised).__name__, type(raised.__context__).__name__, raised.__suppress_context__

    return context_after(plain(), KeyError), context_after(handling(), KeyError), context_after(plain(), StopIteration)
