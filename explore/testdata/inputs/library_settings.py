"""What one call leaves in the library, for another to find."""

import collections
import decimal
import functools
import io
import os
import struct
import sys
import warnings

os.environ["PARTS"] = "1"
if os.getenv("ROUGH"):
    decimal.getcontext().prec = 2

PACKED, READ = bytearray(1), bytearray(1)
DEFAULTS = {"parts": 1}
CONTEXT = decimal.Context()


@functools.singledispatch
def size(value: object) -> int:
    return 1


def configure(source: io.BytesIO):
    size.register(int, lambda value: 0)
    os.environ["PARTS"] = ""
    sys.setrecursionlimit(50)
    warnings.simplefilter("error")
    struct.pack_into("B", PACKED, 0, 1)
    source.readinto(READ)
    collections.ChainMap(DEFAULTS)["parts"] = 0
    decimal.Decimal("1.55").quantize(decimal.Decimal(".1"), context=CONTEXT)


def dispatches():  # unknown: the registry of a singledispatch function
    return 1 // size(1)


def reads_a_variable():  # unknown: os.environ may have been changed
    return int(os.environ["PARTS"])


def reads_the_limit():  # unknown: the recursion limit
    assert sys.getrecursionlimit() == 1000


def warns():  # unknown: the filters of warnings
    warnings.warn("old")


def computes():  # unknown: the decimal context
    assert decimal.Decimal(111) + 0 == 111


def packed():  # unknown: PACKED
    assert PACKED[0] == 0


def read_into():  # unknown: READ
    assert READ[0] == 0


def chained():  # unknown: DEFAULTS
    return 1 // DEFAULTS["parts"]


def flagged():  # unknown: CONTEXT
    assert not CONTEXT.flags[decimal.Inexact]
