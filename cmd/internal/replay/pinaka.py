"""The intrinsics of pinaka-go, so that a harness also runs on CPython.

The nondet_* functions return arbitrary values. To rerun a counterexample, give them its
choices instead: call feed([3, True]), or set PINAKA_CHOICES='[3, True]'.
Those that a run repeats for ever are a second argument: feed([3], [True, False]).
"""

import copy
import itertools
import os
import random
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar, cast

_T = TypeVar("_T")
_LONGEST = 8
_random = random.Random()
_choices: Iterator[object] | None = None


class Infeasible(BaseException):
    """This run is not one that the program has to handle. `except Exception` lets it pass."""


def feed(choices: Iterable[object] | None, repeating: Iterable[object] = ()) -> None:
    """Make the nondet_* functions return these values in turn, then the repeating ones; None makes them arbitrary."""
    global _choices
    again = map(copy.deepcopy, itertools.cycle(list(repeating)))  # the program may change a list that it is given
    _choices = None if choices is None else itertools.chain(list(choices), again)


def _choose(arbitrary: Callable[[], _T]) -> _T:
    if _choices is None:
        return arbitrary()
    for choice in _choices:
        return cast("_T", choice)
    raise Infeasible("the recorded choices have run out")


def _text(length: int) -> str:
    return "".join(_random.choices("abzAZ019 -_.\n\u00e9", k=length))


def _like(sample: object) -> object:
    if isinstance(sample, bool):
        return nondet_bool()
    if isinstance(sample, float):
        return nondet_float()
    return nondet_str() if isinstance(sample, str) else nondet_int()


def assume(condition: object) -> None:
    """Give up on this run unless the condition holds."""
    if not condition:
        raise Infeasible("an assumption does not hold")


def invariant(condition: object, message: object = "") -> None:
    """Assert the condition. pinaka-go also tries it as the invariant of the loop around it."""
    if not condition:
        raise AssertionError(message)


def nondet_int() -> int:
    """Return any integer."""
    return _choose(lambda: _random.randint(-100, 100))


def nondet_bool() -> bool:
    """Return either truth value."""
    return _choose(lambda: _random.random() < 0.5)


def nondet_float() -> float:
    """Return any float."""
    return _choose(lambda: _random.uniform(-100, 100))


def nondet_complex() -> complex:
    """Return any complex number."""
    return _choose(lambda: complex(nondet_float(), nondet_float()))


def nondet_str() -> str:
    """Return any string."""
    return _choose(lambda: _text(_random.randint(0, _LONGEST)))


def nondet_string(length: int | None = None) -> str:
    """Return any string of exactly this length."""
    return nondet_str() if length is None else _choose(lambda: _text(length))


def nondet_list(max_size: int = _LONGEST, elem_type: object = 0) -> list[Any]:
    """Return any list of up to max_size values that are typed like the sample elem_type."""
    return _choose(lambda: [_like(elem_type) for _ in range(_random.randint(0, max_size))])


def nondet_dict(max_size: int = _LONGEST, key_type: object = 0, value_type: object = 0) -> dict[Any, Any]:
    """Return any dictionary of up to max_size items that are typed like the two samples."""
    return _choose(lambda: {key: _like(value_type) for key in nondet_list(max_size, key_type)})


def nondet_unseen(name: str = "unseen") -> Any:
    """Return a value that allows any use, in place of one from the code of that name, which was not seen."""
    from unittest.mock import MagicMock

    return MagicMock(name=name)


__ESBMC_assume = __VERIFIER_assume = assume
__ESBMC_assert = esbmc_assert = invariant
__VERIFIER_nondet_int = nondet_int
__VERIFIER_nondet_bool = nondet_bool
__VERIFIER_nondet_float = nondet_float
__VERIFIER_nondet_complex = nondet_complex
__VERIFIER_nondet_str = nondet_str
__VERIFIER_nondet_string = nondet_string
__VERIFIER_nondet_list = nondet_list
__VERIFIER_nondet_dict = nondet_dict

__all__ = ["assume", "invariant", "esbmc_assert"]
__all__ += [name for name in dir() if name.startswith(("nondet_", "__ESBMC_", "__VERIFIER_"))]

if "PINAKA_CHOICES" in os.environ:
    feed(eval(os.environ["PINAKA_CHOICES"]))  # not literal_eval: a choice may be float('nan')
