"""A store into one of our models is skipped at the import, so what it replaces is not known."""

import builtins
import math
import time

math.tau = 0
builtins.abs = lambda x: 0
del time.sleep
TURN = math.tau


def _patch() -> None:
    math.e = 0


_patch()


def turn() -> float:  # unknown: changing math.tau is not modelled
    return 1 / TURN


def growth() -> float:  # unknown: math.e
    return 1 / math.e


def size() -> int:  # unknown: abs may have been changed
    return 1 // abs(1)


def nap() -> None:  # unknown: time.sleep
    time.sleep(0)


def root() -> float:  # verified
    return 1 / math.sqrt(len("ab"))
