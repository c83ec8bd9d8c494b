from abc import ABC, abstractmethod
from typing import Protocol


class Base(ABC):
    @abstractmethod
    def share(self, parts: int) -> int:  # failed: Negative().share(1)
        """
        pre: parts > 0
        post: _ >= 0
        raises: KeyError
        """

    @property
    @abstractmethod
    def size(self) -> int:  # failed: Negative().size
        """post: _ > 0"""

    @abstractmethod
    def unpromising(self):  # verified
        assert False


class Kept(Base):
    def share(self, count: int, spare: int = 0) -> int:  # verified # pre: parts > 0
        return {1: 10 // count}[count]

    @property
    def size(self) -> int:  # verified
        return 1

    def unpromising(self):
        pass


class Negative(Kept):
    def share(self, parts: int) -> int:  # failed: Negative.share(Negative(), parts=1)
        return parts - 2

    @property
    def size(self) -> int:  # failed: Negative.size.fget(Negative())
        return 0


class Root:
    def f(self, n: int):
        """pre: n > 0"""
        return 0


class Silent(Root):
    def f(self, n: int):
        return 0


class Weaker(Root):
    def f(self, n: int):  # failed: Weaker.f(Weaker(), n=0)
        """pre: n >= 0"""
        return 1 // n


class Stronger(Root):
    def f(self, n: int):  # failed: Stronger.f(Stronger(), n=1)
        """pre: n > 1"""
        return 0


class Narrower(Root):
    def f(self):  # unknown: lacks a parameter
        return 0


def breaks_an_inherited_one(n: int):  # failed: breaks_an_inherited_one(n=0)
    Silent().f(n)


def meets_a_weaker_one():  # verified
    Stronger().f(2)


class Sized(Protocol):
    def count(self) -> int:  # unknown: an abstract method is not called
        """post: _ >= 0"""
        ...


class Counted:
    def count(self) -> int:
        return 0
