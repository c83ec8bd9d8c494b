import base64
import heapq
import re
from dataclasses import dataclass
from datetime import time
from string.templatelib import Interpolation, convert
from typing import ClassVar, get_type_hints


def _raises(kind, action):
    try:
        action()
    except kind, KeyboardInterrupt:
        return True
    return False


def _first(name: _Name, broken: 1 // 0 = None) -> str:
    return name.text


def _second(name: _Name) -> list[_Name]:
    return [name]


@dataclass
class _Name:
    text: str
    parent: _Name | None = None
    count: ClassVar[int] = 0


def annotations_are_deferred():  # verified
    assert _first(_Name("a")) == "a" and _raises(TypeError, lambda: _Name("a", None, 1))
    assert _second.__annotations__["name"] is _Name and _Name.__annotations__["text"] is str
    assert get_type_hints(_second)["name"] is _Name and _raises(ZeroDivisionError, lambda: _first.__annotations__)


def template_strings():  # verified
    n, width = 3, 5
    made = t"a{n!r:>{width}}{ n + 1}" t"{n=}"
    assert made.strings == ("a", "", "n=", "") and made.values == (3, 4, 3)
    fields = [(part.expression, part.conversion, part.format_spec) for part in made if isinstance(part, Interpolation)]
    assert fields == [("n", "r", ">5"), (" n + 1", None, ""), ("n", "r", "")]
    assert (made + t"b").strings[-1] == "b" and convert("x", "r") == "'x'" and _raises(TypeError, lambda: made + "b")


def not_implemented_has_no_truth():  # verified
    assert _raises(TypeError, lambda: bool(NotImplemented))


def new_names():  # verified
    assert list(map(max, [1], [2], strict=True)) == [2] and _raises(ValueError, lambda: list(map(max, [1], [], strict=True)))
    assert float.from_number(2) == 2.0 and _raises(TypeError, lambda: float.from_number("2"))


def name_that_the_model_lacks():  # unknown: heapify_max
    heapq.heapify_max([])


def reworded_message():  # unknown: the wording
    try:
        _, _ = [1, 2, 3]
    except ValueError as error:
        assert str(error) == "too many values to unpack (expected 2, got 3)"


class _Truncated:
    def __trunc__(self):
        return 1


def int_does_not_truncate():  # verified
    assert _raises(TypeError, lambda: int(_Truncated()))


def anchors():  # verified
    assert re.search(r"\B", "") and re.search(r"a\z", "a") and not re.search(r"a\z", "a\n")


def infinite_product():  # unknown: not finite
    assert complex("inf+infj") * complex(1, 0) == complex("inf+infj")


def infinite_divisor():  # unknown: not finite
    assert complex(1, 1) / complex("inf+infj") == 0


def end_of_day():  # unknown: the hour 24
    assert time.fromisoformat("24:00") == time(0)


def fraction_of_a_minute():  # unknown: a fraction of
    assert _raises(ValueError, lambda: time.fromisoformat("10:30.5"))


def after_padding():  # unknown: after its padding
    assert len(base64.b64decode("YQ==YQ==")) in (1, 3)
