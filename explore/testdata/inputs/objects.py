from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Generic, Protocol, Self, TypeVar

T = TypeVar("T")


@dataclass
class Account:
    balance: int
    history: list[int] = field(default_factory=list)


def aliased(a: Account, b: Account):  # failed: aliased(a=(shared1 := Account(0, history=[])), b=shared1)
    before = b.balance
    a.balance += 1
    assert b.balance == before


def distinct(a: Account, b: Account):  # verified
    before = b.balance
    a.balance += 1
    assert a is b or b.balance == before


def shared_field(a: Account, xs: list[int]):  # failed: xs=shared1
    size = len(xs)
    a.history.append(1)
    assert len(xs) == size


def equal(a: Account, b: Account):  # failed
    assert a != b or a is b


def listed(accounts: list[Account]):  # failed: Account(4242
    assert len(accounts) < 2 or accounts[1].balance != 4242


def field_order(a: Account):  # verified
    assert list(vars(a)) == ["balance", "history"]


class Ticket:
    def __init__(self, seat: int):
        self.seat = seat


def deleted(ticket: Ticket):  # verified
    if hasattr(ticket, "seat"):
        del ticket.seat
    assert not hasattr(ticket, "seat")


def old(a: Account, n: int):  # verified
    """post: a.balance == __old__.a.balance + n"""
    a.balance += n


class Node:
    def __init__(self, value: int, after: Node | None = None):
        self.value = value
        self.after = after


def walk(head: Node | None):  # failed: Node(91817)
    steps = 0
    while head is not None:
        assert steps != 3 or head.value != 91817
        head, steps = head.after, steps + 1


def cyclic(node: Node):  # unknown: contains itself
    assert node.after is not node


class Shape(ABC):
    @abstractmethod
    def sides(self) -> int: ...


class Square(Shape):
    def sides(self):
        return 4


class Circle(Shape):
    def sides(self):
        return 0


def subclasses(shape: Shape):  # failed: subclasses(shape=Circle())
    return 360 // shape.sides()


class HasSides(Protocol):
    def sides(self) -> int: ...


def structural(shape: HasSides):  # verified # HasSides is explored as: Square | Circle
    assert isinstance(shape, Shape)


class Meter:
    def __init__(self, rate: int):  # failed: Meter(rate=-31)
        self.rate = rate
        self.limit = 100_000 + 1 // (rate + 31)
        self.count = 0

    def tick(self):  # verified # Meter.count: int (not annotated)
        self.count += 1

    def is_fresh(self):  # failed: ((meter := Meter(0)), meter.tick(), Meter.is_fresh(meter))
        assert self.count == 0

    def spend(self, amount: int):  # failed: Meter.spend(Meter(
        assert amount != self.limit + 7

    def later(self):  # verified
        self.cache = 1

    def cached(self):  # failed: Meter.cached(Meter(0))
        return self.cache

    @property
    def period(self):  # failed: Meter.period.fget(Meter(0))
        return 1 // self.rate

    @classmethod
    def slow(cls, n: int):  # failed: Meter.slow(n=31)
        return cls(-n)

    @staticmethod
    def ratio(n: int):  # failed: Meter.ratio(n=0)
        return 1 // n

    def __mod__(self, n: int):  # failed: Meter.__mod__(Meter(0), n=0)
        return self.rate % n

    def __hidden(self):  # failed: Meter._Meter__hidden(Meter(0))
        return 1 // self.rate


class Base:
    def __init__(self, size: int):
        self.size = size


class Passing(Base):
    def __init__(self, n: int):
        super().__init__(n)

    def check(self):  # failed: Passing.check(Passing(8642))
        assert self.size != 8642


class Forgetful(Base):
    def __init__(self):
        pass

    def check(self):  # failed: Forgetful.check(Forgetful())
        return self.size


class Guarded:
    def __init__(self, n: int):
        """pre: n > 0"""
        self.n = n

    def share(self):  # verified
        return 1 // self.n


class Stack(Generic[T]):
    def __init__(self):
        self.items: list[T] = []

    def top(self) -> T:  # failed: Stack.top(Stack())
        return self.items[-1]


def generic(stack: Stack[str]):  # verified
    return stack.items and stack.top() + "!"


class Chain:
    def __init__(self):
        self.head = None

    def push(self, value):  # verified # Chain.head: None | Node (not annotated)
        self.head = Node(value, self.head)

    def first(self):  # failed: Chain.first(Chain())
        return self.head.value


def made(kind: type[Shape]):  # failed: made(kind=Circle)
    return 1 // kind().sides()


class Bag:
    class Tag:
        def __init__(self, code: int, twin: Self | None = None):
            self.code = code
            self.twin = twin

    def __init__(self, items: list[int] | None = None, weigh=lambda item: item):
        self.items: list[int] = items or []
        self.weigh = weigh

    def holds(self, tag: Tag):  # failed: Bag.holds(Bag(items=[9753]), tag=Bag.Tag(0, twin=Bag.Tag(9753)))
        assert not (tag.twin and tag.twin is not tag and self.items == [tag.twin.code] == [9753])


def count_up(account: Account, n: int):  # verified
    before = account.balance
    while n > 0:
        account.balance += 1
        account.history.append(n)
        n -= 1
    assert account.balance >= before


def late_field(account: Account, n: int):  # failed: n=40
    size = len(account.history)
    for _ in range(n):
        account.history.append(0)
    assert len(account.history) < size + 40


def late_alias(a: Account, b: Account, n: int):  # failed: b=shared1
    before = b.balance
    for _ in range(n):
        a.balance += 1
    assert b.balance < before + 40


def late_item(accounts: list[Account], n: int):  # failed: n=40
    if accounts:
        before = accounts[0].balance
        for _ in range(n):
            accounts[0].balance += 1
        assert accounts[0].balance < before + 40


def far_node(head: Node | None):  # failed
    steps = 0
    while head is not None and getattr(head, "value", None) is not None:
        head, steps = head.after, steps + 1
        assert steps < 5 or head is not None


def deep_node(head: Node | None):  # failed
    steps = 0
    while head is not None:
        head.value += 1
        head, steps = head.after, steps + 1
        assert steps < 3 or head is not None


def two_members(accounts: list[Account]):  # failed
    for account in accounts:
        account.history = []
    assert len(accounts) < 2 or accounts[0].balance - accounts[1].balance != 9999


class Refusal(ValueError):
    def __init__(self, code: int):  # failed: Refusal(3)
        super().__init__(1 // (code - 3))
        self.code = code

    def __str__(self):  # failed: Refusal.__str__(Refusal(0))
        return str(1 // self.code)


class Lease:
    def __init__(self, days: int):
        self.days = days

    def end(self):
        del self.days

    def left(self):  # failed: lease.end(), Lease.left(lease))
        return self.days


class Unfinished(ABC):
    @abstractmethod
    def step(self): ...  # verified
