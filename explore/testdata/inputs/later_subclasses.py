"""Subclasses that the import does not make, or has no name for."""

from typing import Protocol

import not_installed


class Made:
    size = 1


def make():
    class Small(Made):
        size = 0

    return Small()


def made_by_a_call(x: Made):  # failed: made_by_a_call(x=make())
    return 1 // x.size


def unused(x: Made):  # verified
    return 1


class Passed:
    size = 1


def _derive(base, n):
    class Sized(base):
        size = n

    return Sized


def sized(n: int):
    return _derive(Passed, n)()


def base_is_an_argument(x: Passed):  # unknown: the subclass Sized
    return 1 // x.size


class Dynamic:
    size = 1


def dynamic():
    return type("Empty", (Dynamic,), {"size": 0})


def made_by_type(x: Dynamic):  # unknown: the subclass Empty
    return 1 // x.size


class Mixed:
    size = 1


class Foreign(not_installed.Base, Mixed):
    size = 0


def skipped(x: Mixed):  # unknown: not_installed
    return 1 // x.size


class Partly:
    size = 1


class Tolerant(Partly):
    tolerance: float = not_installed.tolerance()
    size = 0


def one_attribute_is_skipped(x: Partly):  # failed: Tolerant()
    return 1 // x.size


def the_skipped_attribute():  # unknown: not_installed
    return Tolerant.tolerance + 1


class Measured(Protocol):
    def measure(self) -> int: ...


class Unit:
    def measure(self) -> int:
        return 1


def nothing():
    class Nothing:
        def measure(self) -> int:
            return 0

    return Nothing()


def implements_a_protocol(x: Measured):  # failed: implements_a_protocol(x=nothing())
    return 1 // x.measure()
