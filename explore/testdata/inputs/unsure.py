"""What CPython does behind the program's back, or what hangs on the installation, is never guessed."""

import functools
import math
import sys

try:
    import not_installed

    HAVE_IT = True
except ImportError:
    HAVE_IT = False

try:
    import os

    HAVE_OS = True
except ImportError:
    HAVE_OS = False


def logged(log):
    try:
        yield 1
        yield 2
    finally:
        log.append("closed")


def guarded():
    try:
        yield 1
    except (KeyError, ValueError):
        pass


def dropped_generator_cleans_up():  # unknown: closing a generator
    log = []
    next(logged(log))
    assert not log


def dropped_generator_is_no_alarm():  # unknown: closing a generator
    log = []
    for _ in logged(log):
        break
    assert log


def finished_and_closed_generators():  # verified
    log = []
    assert list(logged(log)) == [1, 2]
    started = logged(log)
    next(started)
    started.close()
    assert len(log) == 2 and next(guarded()) == 1


def failure_beside_live_generator(n: int):  # failed: n=2
    for item in logged([]):
        assert item != n or n == 1


@functools.cache
def count(n):
    return n and count(n - 1) + 1


def shallow_through_c():  # verified
    assert count(470) == 470


def deep_through_c():  # unknown: limit on recursion
    assert count(700) == 700


def beyond_either_limit():  # failed
    count(2000)


def optional_module():  # unknown: HAVE_IT
    assert HAVE_IT


def standard_module():  # verified
    assert HAVE_OS


def fallback_may_run():  # unknown: is installed
    try:
        import not_installed
    except ImportError:
        assert False


def misspelt_function(x: int):  # failed
    return math.sqr(x)


def attribute_of_another_build():  # unknown: whether a module has
    assert hasattr(sys, "gettotalrefcount")


def huge_index():  # failed: huge_index()
    try:
        [1].pop(2**64)
    except IndexError:
        pass


def late_interceptor():  # unknown: __setattr__
    class Base:
        pass

    class Derived(Base):
        pass

    Base.__setattr__ = None
    Derived().x = 1


def iterator_class(xs: list[int]):  # unknown: the exact class
    assert type(iter(xs)).__name__ == "list_iterator"


def listed_arguments(n: int):  # unknown: an exception's args
    error = ValueError()
    error.args = [n]
    assert error.args == (n,)
