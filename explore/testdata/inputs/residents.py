"""The objects and the closures that the import leaves."""

from collections.abc import Callable


class Log:
    def __init__(self) -> None:
        self._lines: list[int] = []
        self._count = 0

    def add(self, line: int) -> None:
        self._lines.append(line)
        self._count += 1

    def last(self) -> int:
        return self._lines[-1] if self._count else 0

    def share(self) -> int:
        return 1 // (self._count - 2)


_LOG = Log()


def record(line: int) -> None:
    _LOG.add(line)


def last() -> int:  # verified
    return _LOG.last()


def share() -> int:  # failed: (record(0), record(0), share())
    return _LOG.share()


def unchanged_by(other: Log) -> None:  # unknown: may have been changed
    before = _LOG._count
    other.add(1)
    assert _LOG._count == before


def _counter():
    count = 1

    def bump() -> None:
        nonlocal count
        count += 1

    return bump, lambda: count


bump, _count = _counter()


def per_bump() -> int:  # verified
    return 1 // _count()


def third_bump() -> int:  # failed: (bump(), bump(), third_bump())
    return 1 // (_count() - 3)


def _guard():
    depth = 0

    def within(action: Callable[[], None]) -> None:
        nonlocal depth
        depth += 1
        try:
            action()
        finally:
            depth -= 1

    return within, lambda: depth


within, _depth = _guard()


def is_outside() -> None:  # unknown: depth may have been changed
    assert _depth() == 0


def _capture(log: Log):
    def push(line: int) -> None:
        log.add(line)

    return push, log.last, lambda: log.share()


push, _top, _spread = _capture(Log())


def top() -> int:  # verified
    return _top()


def spread() -> int:  # failed: (push(0), push(0), spread())
    return _spread()


class Aliased:
    def __init__(self) -> None:
        self.left = self.level = 1

    def _take(self) -> None:
        self.left -= 1

    def _set_level(self, level: int) -> None:
        self.level = level

    take = _take
    height = property(None, _set_level)


ALIASED = Aliased()


def after_an_alias():  # unknown: ALIASED.left may have been changed
    assert ALIASED.left > 0


def after_a_setter():  # unknown: ALIASED.level may have been changed
    assert ALIASED.level > 0
