_count = 0


def loops(n: int):
    seen = []
    for i in range(n):
        if i == 1:
            continue
        if i == 4:
            break
        seen.append(i)
    else:
        seen.append(None)
    while n > 0:
        n -= 2
        if n == 1:
            break
    else:
        seen.append(n)
    return seen


def handlers(n: int):
    log = []
    try:
        try:
            log.append(10 // n)
            log.append([1][n - 1])
        except ZeroDivisionError as error:
            log.append(len(error.args))
            raise KeyError(n) from error
        else:
            log.append("else")
        finally:
            log.append("finally")
    except LookupError as error:
        log.append((type(error).__name__, type(error.__cause__).__name__, type(error.__context__).__name__))
    return log


def finally_wins(n: int):
    for _ in range(2):
        try:
            return 1 // n
        finally:
            if n <= 0:
                continue
    return None


def raising_what_is_no_exception(n: int):
    if n > 0:
        raise n
    if n < 0:
        raise
    raise IndexError


def unbound(n: int):
    if n > 0:
        x = n
    if n > 2:
        del x
    return x


def _takes(a, b=2, /, c=3, *rest, d, e=5, **more):
    return a, b, c, rest, d, e, list(more)


def arguments(n: int):
    calls = (
        lambda: _takes(n, d=1),
        lambda: _takes(1, 2, 3, 4, n, d=1, a=7),
        lambda: _takes(*[n, n], **{"d": n, "c": 0}),
        lambda: _takes(n),
        lambda: _takes(1, 2, 3, c=n, d=1),
    )
    return calls[n]()


def closures(n: int):
    def add(step):
        nonlocal n
        n += step
        return n

    return add(1), add(n), n, [f() for f in [lambda: i for i in range(2)]]


def shared_default(n: int):
    def remember(item, seen=[]):
        seen.append(item)
        return seen

    return remember(n), remember(1)


def globals_change(n: int):
    global _count
    _count = n
    _count += 1
    return _count, _no_such_name if n < 0 else 0


def _factorial(n):
    return 1 if n == 0 else n * _factorial(n - 1)


def recursion(n: int):
    return _factorial(n)


def _echo(n):
    try:
        got = yield n
        got = yield from range(got or 0)
    except KeyError:
        yield "caught"
    return n


def generators(n: int):
    first, second = _echo(n), _echo(n)
    seen = [next(first), first.send(2), list(first), next(second), second.throw(KeyError)]
    try:
        next(second)
    except StopIteration as stop:
        seen.append(stop.value)
    return seen


def stop_inside_a_generator(xs: list[int]):
    return list(next(iter(xs)) for _ in range(2))


class _Guard:
    def __init__(self, log, swallow):
        self.log, self.swallow = log, swallow

    def __enter__(self):
        return self.log

    def __exit__(self, kind, error, trace):
        self.log.append(kind and kind.__name__)
        return self.swallow


def contexts(n: int, swallow: bool):
    """try: 0, True"""
    with _Guard([], swallow) as log:
        log.append(1 // n)
    return log


class _Point:
    __match_args__ = ("x", "y")

    def __init__(self, x, y):
        self.x, self.y = x, y


def patterns(v: int | None | list[int] | tuple[int, int]):
    """
    try: [0, 4]
    try: (3, 3)
    """
    match v:
        case None | 0:
            return "nothing"
        case int(n) if n > 1:
            return n
        case [0, *rest]:
            return rest
        case (a, b):
            match _Point(a, b), {"k": a, "l": b}:
                case _Point(3, y=y), {"k": k, **others}:
                    return y, k, others
    return "other"
