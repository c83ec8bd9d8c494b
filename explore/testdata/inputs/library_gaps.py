"""Where a model differs from CPython, the path is cut. Each assertion here holds on CPython."""

import contextlib
import copy
import decimal
import functools
import heapq
import io
import logging
import os
import queue
import sys
import threading
import warnings
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Box(Generic[T]):
    pass


def alias_of_an_instance():  # unknown: alias
    assert hasattr(Box[int](), "__orig_class__")


def log_to_redirected_output():  # unknown: stream
    with contextlib.redirect_stdout(io.StringIO()) as kept:
        log = logging.getLogger("kept")
        log.addHandler(logging.StreamHandler(sys.stdout))
        log.error("seen")
    assert kept.getvalue()


def warning_to_redirected_errors():  # unknown: redirect_stderr
    with contextlib.redirect_stderr(io.StringIO()) as kept:
        warnings.warn("seen")
    assert kept.getvalue()


def shorten():
    decimal.getcontext().prec = 3


def context_of_a_thread():  # unknown: decimal context
    thread = threading.Thread(target=shorten)
    thread.start()
    thread.join()
    assert len(str(decimal.Decimal(1) / 3)) == 30


def copy_of_a_queue():  # unknown: copying a Queue
    with contextlib.suppress(TypeError):
        copy.deepcopy(queue.Queue())
        assert False


class Job:
    def __init__(self, rank):
        self.rank = rank

    def __lt__(self, other):
        return self.rank < other.rank


def jobs_that_tie():  # unknown: tie
    jobs = [Job(1), Job(1), Job(0), Job(1)]
    assert heapq.nsmallest(3, jobs)[1] is jobs[1]


def jobs_that_differ():  # verified
    assert heapq.nsmallest(2, [Job(2), Job(1), Job(0)])[1].rank == 1


class Pair(NamedTuple):
    a: int

    @functools.cached_property
    def twice(self):
        return 2 * self.a


def cache_without_a_dict():  # unknown: cached_property
    with contextlib.suppress(TypeError):
        assert Pair(1).twice is None


def environment_by_keyword():  # verified
    assert os.environ.pop("A", default="") is not None


def text_of_a_generator():  # verified
    logging.debug(f"{(n for n in range(3))}")


class Account:
    def __init__(self):
        self.lock, self.total = threading.Lock(), 0


def old_value_with_a_lock(account: Account):  # verified
    """post: account.total == __old__.account.total + 1"""
    account.total += 1
