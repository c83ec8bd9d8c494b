"""On CPython with icontract 2.7.1, each failing call here fails, and what is verified holds on small inputs."""

from abc import abstractmethod

import icontract
from icontract import DBC, ViolationError, ensure, require, snapshot


@require(lambda n: n > 0)
def positive(n: int):  # verified # pre: n > 0
    return 1 // n


def catches(n: int):  # verified
    try:
        return positive(n)
    except ViolationError:
        return 0


def fails_in_the_handler(n: int):  # failed: fails_in_the_handler(n=0)
    try:
        return positive(n)
    except AssertionError:
        return 1 // n


@require(lambda n: n != 3, error=lambda n: KeyError(n))
@require(lambda n: n != 4, error=ValueError)
def own_errors(n: int):  # verified
    return 1 // (n - 3) + 1 // (n - 4)


def catches_one(n: int):  # failed: catches_one(n=4)
    try:
        own_errors(n)
    except KeyError:
        pass


@require(lambda n: n > 0, enabled=False)
def disabled(n: int):  # failed: disabled(n=0)
    return 1 // n


@ensure(lambda result: result != 7)
def promises(n: int):  # failed: promises(7)
    return n


def relies(n: int):  # failed: relies(n=6)
    promises(n + 1)


@snapshot(lambda xs: xs)
@ensure(lambda OLD, xs: OLD.xs is xs and len(OLD.xs) == len(xs))
def uncopied(xs: list[int]):  # verified
    xs.append(0)


@snapshot(lambda xs: xs[0], name="first")
@ensure(lambda OLD: True)
def raising_snapshot(xs: list[int]):  # failed: raising_snapshot([])
    pass


@require(lambda by: by != 0)
def with_default(n: int, *, by: int = 0):  # verified
    return n // by


def omits(n: int):  # failed: omits(n=0)
    return with_default(n)


@require(lambda n: n > 0)
def recursive(n: int):
    return recursive(0) if n else 0


def unchecked_within(n: int):  # verified
    return recursive(1)


@ensure(lambda result: result >= 0)
def total(xs: list[int]):  # verified
    count = 0
    for x in xs:
        count += abs(x)
    return count


@require(lambda n: 0 <= n <= 100)
@ensure(lambda result: result >= 0)
def fibonacci(n: int):  # verified
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)


class Account:
    @require(lambda rate: rate > 0)
    @ensure(lambda self: self.rate > 0)
    def __init__(self, rate: int):  # verified
        self.rate = rate

    def per(self, n: int):  # failed: Account.per(Account(1), n=0)
        return self.rate // n


class Shape(DBC):
    @abstractmethod
    @require(lambda by: by > 0)
    @ensure(lambda result: result >= 0)
    def scaled(self, by: int) -> int: ...  # failed: ().scaled(

    @property
    @ensure(lambda result: result > 0)
    def sides(self) -> int:  # verified
        return 1


class Inherits(Shape):
    def scaled(self, by: int) -> int:  # verified # pre: by > 0
        return 10 // by

    @property
    def sides(self) -> int:  # failed: Inherits.sides.fget(Inherits())
        return 0


class Weakens(Shape):
    @require(lambda by: by == 0)
    def scaled(self, by: int) -> int:  # failed: Weakens.scaled(Weakens(), 0) # pre: (by > 0) or (by == 0)
        return 10 // by


class Broken(Shape):
    def scaled(self, by: int) -> int:  # failed: Broken.scaled(Broken(), 1)
        return by - 2

    def __eq__(self, other: object) -> bool:
        return self is other


class Plain:
    @require(lambda n: n > 0)
    @ensure(lambda result: result > 0)
    def f(self, n: int):
        return n


class WithoutDBC(Plain):
    def f(self, n: int):  # failed: WithoutDBC.f(WithoutDBC(), n=0)
        return -1 // n


@icontract.invariant(lambda self: self.n > 0)
class Invariant:
    def __init__(self):
        self.n = 1

    def drop(self):  # failed: Invariant.drop(Invariant())
        self.n = 0
