import itertools
import re
from collections import Counter, OrderedDict, deque
from collections.abc import Generator


class Log(itertools.chain):
    def __init__(self):
        super().__init__([1])
        self._items = []


class Point:
    __slots__ = ("x",)

    def __init__(self, x: int):
        self.x = x


def fields_of_a_model_are_not_shared():  # unknown: Log._items
    assert list(Log()) == [1]


def fields_of_a_model_are_not_seen():  # unknown: zip._sources
    assert not hasattr(zip(), "_sources")


def iterator_takes_no_attribute():  # unknown: count.label
    itertools.count().label = "a"


def class_of_a_builtin_method():  # unknown: exact class
    assert type([].append).__name__ == "method"


def classes_of_iterators():  # unknown: exact class
    first, second = map(type, [iter([]), iter(())])
    assert first is second


def iterator_is_no_generator():  # unknown: exact class
    assert isinstance(reversed(deque()), Generator)


def one_dict_for_each_object():  # unknown: `is`
    holder = type("Holder", (), {})()
    assert holder.__dict__ is not holder.__dict__


def slots_of_an_input(p: Point):  # failed: p=Point(3)
    assert p.x != 3


def float_of_text_is_another_object(x: float):  # failed: float('nan')
    assert float(str(x)) in [x]


def value_outlives_the_arguments():  # unknown: an exception's args
    stop = StopIteration(1)
    stop.args = (2,)
    assert stop.value == 2


def subclass_of_os_error_takes_a_number():  # verified
    assert str(type("Refused", (OSError,), {})(1, "a")) == "[Errno 1] a"


def class_of_an_ordered_view():  # unknown: exact class
    assert type(OrderedDict().keys()) is type({}.keys())


def patterns_may_be_cached():  # unknown: `is`
    assert re.compile("a") is not re.compile("a")


def different_patterns_are_two_objects():  # verified
    assert re.compile("a") is not re.compile("b")


def count_stays_a_bool():  # unknown: counts in bools
    assert repr((Counter() + Counter(a=True))["a"]) == "1"


def unbound_super():  # unknown: super() of None
    assert super(int, None)


def pattern_is_no_base():  # unknown: a subclass of Pattern
    type("P", (re.Pattern,), {})
