import sys
from contextlib import contextmanager


@contextmanager
def fails_on_leaving(n: int):  # failed: ((_manager := fails_on_leaving(0)).__enter__(), _manager.__exit__(None, None, None))
    yield
    print(1 // n)


@contextmanager
def does_not_yield(n: int):  # failed: does_not_yield(4)
    if n != 4:
        yield


@contextmanager
def yields_twice(n: int):  # failed: yields_twice(4)
    yield
    if n == 4:
        yield


@contextmanager
def restores(xs: list[int]):  # verified
    """post: _ == len(xs) + 1"""
    xs.append(0)
    try:
        yield len(xs)
    finally:
        xs.pop()


class Lock:
    @contextmanager
    def held(self, n: int):  # failed: Lock.held(Lock(), 0)
        yield 1 // n


def test_raises(n: int):  # failed: test_raises(n=1)
    if n == 1:
        raise ValueError


def test_exits():  # failed: test_exits()
    sys.exit(0)


def testify():  # verified
    raise ValueError


class TestGroup:
    def test_raises(self):  # failed: TestGroup.test_raises(
        raise ValueError
