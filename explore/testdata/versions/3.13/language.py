import copy
import itertools
import math
import re
import sys
from dataclasses import dataclass
from typing import NamedTuple, ReadOnly, TypedDict, TypeIs, TypeVar, is_protocol


def _raises(kind, action):
    try:
        action()
    except kind:
        return True
    return False


def version():  # verified
    assert sys.version_info >= (3, 13)


def defaults_of_type_parameters():  # verified
    class Box[T = int, **P = ...]:
        kind = T

    def spread[*Ts = *tuple[int]]():
        pass

    assert Box.kind.__default__ is int and not TypeVar("U").has_default() and TypeVar("V", default=str).has_default()


def locals_are_a_snapshot():  # verified
    first = locals()
    first["extra"] = 1
    assert list(locals()) == ["first"]


def docstrings_lose_their_margin():  # verified
    def documented():
        """  First.

        Second.
          \tThird.
        """

    assert documented.__doc__ == "First.\n\nSecond.\n        Third.\n"


def new_keywords():  # verified
    assert "a-b-c".replace("-", "", count=1) == "ab-c"
    assert _raises(ValueError, lambda: list(itertools.batched("abc", 2, strict=True)))


@dataclass(frozen=True)
class _Point:
    x: float
    y: float = 0.0


class _Pair(NamedTuple):
    left: int
    right: int


class _Row(TypedDict):
    key: ReadOnly[int]


def _is_text(value: object) -> TypeIs[str]:
    return isinstance(value, str)


def new_names():  # verified
    assert copy.replace(_Point(1), y=2) == _Point(1, 2) and copy.replace(_Pair(1, 2), left=3) == (3, 2)
    assert _raises(TypeError, lambda: copy.replace(1)) and _raises(TypeError, lambda: _Pair(1, 2)._replace(other=1))
    assert issubclass(PythonFinalizationError, RuntimeError) and _is_text("") and not is_protocol(_Row)
    assert math.fma(0.1, 10.0, -1.0) == 2.0**-54


def data_classes_compare_each_field():  # verified
    assert _Point(math.nan) != _Point(math.nan)


def close_returns_the_result():  # verified
    def worker():
        try:
            yield
        except GeneratorExit:
            return 7

    running = worker()
    next(running)
    assert running.close() == 7


def name_that_the_model_lacks():  # unknown: __static_attributes__
    assert _Point.__static_attributes__ == ()


def keyword_that_the_model_lacks():  # unknown: may accept
    assert eval("n", globals={"n": 1}) == 1


def removed_name():  # unknown: no longer has
    assert not hasattr(re, "template")


def wrong_keyword():  # failed: wrong_keyword()
    return {}.get(1, default=2)


def misspelt_name():  # failed: misspelt_name()
    return math.fmaa


def newer_character():  # unknown: newer than Unicode 15.0
    assert "\U0002ebf0".isalpha()
