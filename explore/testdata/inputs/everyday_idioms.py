import argparse
import inspect
import os
import sys
import warnings
from datetime import timedelta, timezone
from typing import Any, Final

CAN_FORK = hasattr(os, "fork")


def deprecated(n: int):  # failed: deprecated(n=0)
    frame = inspect.currentframe().f_back
    warnings.warn_explicit("old", category=DeprecationWarning, filename=inspect.getfile(frame.f_code), lineno=frame.f_lineno)
    return 1 // n


def far_caller():  # unknown: the frames of the entry point's callers
    return sys._getframe(2)


def line_of_caller():  # unknown: the line of a frame
    assert sys._getframe(1).f_lineno > 1


def forks():  # verified
    assert CAN_FORK


def other_zone():  # verified
    assert timezone(timedelta(hours=1)) != timezone.utc and not timezone(timedelta(0)) != timezone.utc


def after_a_stranger(session, n: int):  # failed: n=0
    session.flush_all()
    return 1 // n


def command(args: argparse.Namespace):  # unknown: only the caller knows
    return args.verbose


class lazy:
    def __init__(self, compute):
        self.compute = compute

    def __get__(self, instance, owner):
        return self.compute(instance)


class Label:
    def __init__(self, text: str, extra: Any):
        self.text: Final = text
        self.extra = extra

    def size(self):  # verified
        return len(self.text)

    @lazy
    def initial(self):  # failed: vars(Label)['initial'].compute(
        return self.text[0]


def widest(table):  # failed: widest(table=[])
    """
    >>> widest([[1]])
    1
    """
    rows = table.to_rows() if hasattr(table, "to_rows") else table
    return len(rows[0])


class Code:
    """
    >>> Code.is_valid("a")
    True
    """

    def __init__(self, text: str):
        self.text = text

    @staticmethod
    def is_valid(text: str):
        return len(text) == 1


class Coded:
    def __init__(self, code: Code):
        self.code, self.uses = code, 0

    def use(self):
        self.uses += 1

    def text(self):  # unknown
        assert self.uses != 10**6
        return self.code.text


def denies(n: int):  # failed: denies(n=0)
    """Inverts.

    Raises:
        ZeroDivisionError is never raised.
    """
    return 1 // n
