"""What one function replaces in the library, or leaves in it, for another to find."""

import builtins
import codecs
import collections
import functools
import json
import math
import sys

COUNTS = collections.defaultdict(int)


@functools.lru_cache
def square(n: int) -> int:
    return n * n


def patch():
    json.dumps = lambda value: ""
    builtins.abs = lambda n: 0


def patch_after_import():
    import math

    math.tau = 0


def configure():
    sys.set_int_max_str_digits(640)
    codecs.register_error("ignore", lambda error: 1 // 0)


def describe():
    return "%(a)s" % COUNTS


def dumps():  # unknown: json.dumps may have been changed
    return json.dumps(1)[0]


def calls_a_builtin():  # unknown: abs may have been changed
    return 1 // abs(1)


def turn():  # unknown: math.tau may have been changed
    return 1 / math.tau


def untouched():  # verified
    return 1 / json.loads("1") / math.pi


def counts_hits():  # unknown: cache_info() depends on earlier calls
    assert square.cache_info().currsize == 0


def counts_own_hits():  # verified
    square.cache_clear()
    assert square(2) == square(2) and square.cache_info().hits == 1


def is_empty():  # failed: is_empty()
    assert not COUNTS


def handles():  # unknown: the error handlers of codecs
    codecs.lookup_error("ignore")


def long_number():  # unknown: the limit on digits
    return str(10**700)


def short_number(n: int):  # verified
    return str(n)
