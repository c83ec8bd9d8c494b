import contextlib
import math
import operator


class _Tools:
    order = sorted
    floor = math.floor
    add = operator.add

    def method(self):
        return 1


class _Right:
    def __rmul__(self, other):
        return "reflected"

    def __radd__(self, other):
        return "reflected"


class _Refuses:
    __add__ = None


def builtins_become_no_methods(n: int):
    tools = _Tools()
    return tools.order([3, 1]), tools.floor(n), tools.add(n, 1)


def bound_methods_compare():
    tools, items = _Tools(), []
    callbacks = [_Tools().method, tools.method]
    return callbacks.index(tools.method), tools.method != tools.method, items.append == items.append


def repeat_in_place_asks_the_right_operand():
    items = [1]
    items *= _Right()
    return items


def operator_set_to_none():
    return _Refuses() + _Right()


def sort_stops_where_it_raises(reverse: bool):
    items = [3, 1, 2, "a", 0, 5, 4]
    with contextlib.suppress(TypeError):
        items.sort(reverse=reverse)
    return items


@contextlib.contextmanager
def _managed():
    yield


def stop_iteration_leaves_a_manager():
    with _managed():
        next(iter([]))


def throw_before_the_start():
    return (n for n in [1]).throw(StopIteration)


def bytearray_is_no_sequence_pattern():
    match bytearray(b"a"):
        case [_]:
            return 0
        case bytearray(whole):
            return len(whole)


def odds_and_ends(flag: bool):
    error = ValueError()
    error.add_note("x")
    return ~flag, hasattr([], "__dict__"), hasattr(math, "sqr"), error.__notes__


def list_of_reversed(xs: list[int], text: str):
    backward = reversed(xs)
    first = next(backward, None)
    return first, list(backward), list(backward), list(reversed(text))


def namespace_of_an_exception(x: int):
    class Invalid(ValueError):
        def __init__(self, **details):
            super().__init__("invalid")
            self.code = x
            self.__dict__.update(details)

    try:
        raise Invalid(field="size") from KeyError()
    except Invalid as error:
        error.add_note("seen")
        return dict(vars(error)), error.field, "args" in error.__dict__, error.args, len(Exception(1).__dict__)
