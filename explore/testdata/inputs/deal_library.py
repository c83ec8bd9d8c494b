"""On CPython with deal 4.24.6, each failing call here fails, and what is verified holds on small inputs."""

import deal


@deal.post(lambda item: item != 2)
def items(n: int):  # failed: items(3)
    yield from range(min(n, 5))


@deal.pre(lambda n: 0 <= n < 4)
@deal.ensure(lambda n, result: result < n)
def below(n: int):  # verified # pre: 0 <= n < 4
    yield from range(n)


def never_started(n: int):  # verified
    below(n)


@deal.pre(lambda n: n > 0 or "not positive")
def positive(n: int):  # verified
    return 1 // n


def careless(n: int):  # failed: careless(n=0)
    return positive(n)


def catches(n: int):  # verified
    try:
        return positive(n)
    except deal.PreContractError as error:
        assert error.message == "not positive"


@deal.pre(lambda _: _.n != 1, exception=KeyError)
def own_error(n: int):
    pass


def catches_own(n: int):  # verified
    assert deal.catch(own_error, n) is (KeyError if n == 1 else None)


@deal.raises(KeyError)
def listed(table: dict[int, int]):  # verified
    return table[0]


@deal.raises(LookupError)
def subclass_of_listed(table: dict[int, int]):  # failed: subclass_of_listed({})
    return table[0]


def handler_is_passed_by(table: dict[int, int]):  # failed: handler_is_passed_by(table={})
    try:
        subclass_of_listed(table)
    except KeyError:
        pass


@deal.reason(ZeroDivisionError, lambda a, b: b == 0)
def explained(a: int, b: int):  # failed: explained(0, 1)
    return 1 // b + 1 // a


@deal.safe
def unsafe(n: int):  # failed: unsafe(2)
    if n == 2:
        raise ValueError


@deal.post(lambda result: result != 7)
def promises(n: int):
    return n


def relies(n: int):  # failed: relies(n=6)
    promises(n + 1)


@deal.pre(lambda n: promises(n) == 7)
def unchecked_in_a_validator(n: int):  # verified
    assert n == 7


@deal.chain(deal.pre(lambda n: n >= 0), deal.ensure(lambda n, result: deal.implies(n > 0, result > 0)))
def chained(n: int):  # verified
    return n


@deal.pure
def silent(n: int):  # verified
    return n


@deal.pure
def noisy(n: int):  # unknown: output under deal.pure
    print(n)


@deal.has()
def marked(n: int):  # unknown: deal.has
    return n


@deal.inv(lambda self: self.n > 0)
class Invariant:
    def __init__(self):
        self.n = 1

    def drop(self):  # failed: Invariant().drop()
        self.n = 0


@deal.pre(lambda n: 0 <= n <= 100)
@deal.ensure(lambda n, result: 2 * result == n * (n + 1))
def by_contract(n: int):  # verified
    return 0 if n == 0 else n + by_contract(n - 1)


@deal.pre(lambda n: n == 340)
def wrappers_take_frames(n: int):  # unknown: recursion
    return descend(n)


@deal.safe
def descend(n: int):
    return n and descend(n - 1)
