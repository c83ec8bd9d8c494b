# Each docstring gives the priority of the function's finding, and a part of its reason or its public call.
import math

import not_installed


def nan(x: float):
    "low: NaN"
    return int(x) if x != x else 0


def infinity(x: float):
    "low: an infinity"
    return int(x) if x == x else 0


def huge(n: int):
    "low: a huge number"
    return float(n)


def overflows(x: int):
    "low: a huge number"
    return math.exp(710 + x % 2)


def long(xs: list[int]):
    "low: a huge size"
    assert len(xs) < 5000


def surrogate(s: str):
    "low: a lone surrogate"
    return s[:1].encode()


def deep(n: int) -> int:
    "low: a huge number"
    return deep(n - 1) if n > 0 else 0


def bottomless(n: int) -> int:
    "high: ordinary"
    return bottomless(n - 1) if n != 0 else 0


def ordinary_on_another_path(x: float, n: int):
    "high: ordinary"
    return 1 // (0 if x != x else n - 7)


def low_hides_nothing(text: str, n: int):
    "high: ordinary"
    assert text
    return 1 // (n - len(text))


def validates(n: int | None):
    "low: validates the argument n"
    if n is not None:
        assert n > 0
    return [n]


def passes_on(n: int):
    "low: validates the argument n of validates"
    return validates(n)


def passes_wrongly(n: int):
    "high: ordinary"
    return validates(n % 5)


def states_a_property(n: int):
    "high: ordinary"
    assert n * n > n


def checks_its_work(n: int):
    "high: ordinary"
    n += 1
    assert n > 0
    return n


def option(n: int, unit: str = "m"):
    "low: the option unit"
    return n * {"m": 1, "km": 1000}[unit]


def guessed_and_plain(a, b):
    "high: ordinary"
    return a // b


def undeclared_result(f):
    "low: made-up result of f"
    return 1 // f()


def after_unseen(n: int):
    "high: ordinary"
    not_installed.log(n)
    return 1 // n


def behind_unseen(n: int):
    "low: made-up"
    if not_installed.is_on():
        return 1 // n


class Row:
    def __init__(self, cells: list[int]):
        self.cells = cells

    def __getitem__(self, at: int):
        "low: expect IndexError"
        return self.cells[at]

    def __lt__(self, other: "Row | None"):
        "low: expect TypeError"
        return len(self.cells) < (other and 0)

    def __eq__(self, other: object):
        "high: ordinary"
        return self.cells == other.cells

    def _cell(self, at: int):
        "high: Row.last("
        return self.cells[at]

    def last(self):
        return self._cell(-1)


class Label:
    def __init__(self, text: str | None):
        self.text = text

    def size(self):
        "low: validates the field text"
        text = self.text
        assert text is not None
        return len(text)


class _Base:
    def share(self, n: int):
        "high: Derived()"
        return 1 // n


class Derived(_Base):
    pass


class _Hidden:
    def share(self, n: int):
        "low: private"
        return 1 // n


def _unused(n: int):
    "low: private"
    return 1 // n


def _second_failure(a: int, b: int):
    "high: reaches_second(b=3)"
    first = 1 // a
    return first // (b - 3)


def reaches_second(b: int):
    return _second_failure(1, b)


def _caught(n: int):
    "low: private"
    return 1 // n


def catches(n: int):
    try:
        return _caught(n)
    except ZeroDivisionError:
        return 0


def _in_a_table(n: int):
    "high: dispatches("
    return 1 // (n - 4)


TABLE = {"a": _in_a_table}


def dispatches(n: int):
    return TABLE["a"](n)


def _aliased(n: int):
    "high: ordinary"
    return 1 // n


aliased = _aliased


def _only_by_nan(n: int):
    "low: passes_nan("
    return 1 // n


def passes_nan(x: float):
    return _only_by_nan(int(x == x))


def decoded(data: bytes):
    """
    :raises ValueError: if it is no text
    """
    return data.decode()


def passes_on(data: bytes):
    "low: decoded, which documents ValueError"
    return decoded(data)


def damages(data: bytes):
    "high: ordinary"
    return decoded(data[:1] + b"\xff")


class Session:
    def __enter__(self):
        self.rows = []

    def count(self):
        "low: before __enter__ has set rows"
        return len(self.rows)


class _Sized:
    size: int


class Sized(_Sized):
    size = 1


def size_of(x: _Sized):
    "low: the private class _Sized"
    return x.size


def converts(text: str | None):
    "low: handed to int()"
    if text is None:
        return 0
    return int(text) + 1


def through_a_table(text: str):
    "low: handed to int()"
    return CONVERTERS["int"](text)


CONVERTERS = {"int": converts}


def converts_a_part(text: str):
    "high: ordinary"
    return converts(text[1:])


def converts_a_constant(text: str):
    "high: ordinary"
    return converts("ten")


def checks_too_little(text: str):
    "high: ordinary"
    return int(text) if text.isdigit() else 0


def catches_too_little(text: str):
    "high: ordinary"
    try:
        return int(text)
    except TypeError:
        return 0


def is_small(text: str):
    "high: ordinary"
    return int(text) < 10


def has_its_own_error(text: str, base: int):
    "high: ordinary"
    if base != 10:
        raise NotImplementedError(base)
    return int(text)


def chunks(text: str, size: int):
    "low: handed to range()"
    return list(range(0, 3, size))


def halves(size: int):
    "high: ordinary"
    return list(range(0, 3, size // 2))


def rounded(digits: int):
    "low: a negative precision"
    return f"{1.5:.{min(digits, 2)}f}"


def significant(digits: int):
    "high: ordinary"
    return f"{1.5:.{min(digits, 2) - 1}f}"


def record(message):
    "low: the guessed type"
    return message["data"]


def declared_record(message: dict[str, int]):
    "high: ordinary"
    return message["data"]


class Bus:
    def __init__(self, handlers: dict[str, int]):
        self.handlers, self.waiting = handlers, []

    def route(self, event: Session):
        "low: an empty dispatch table"
        return self.handlers[type(event)]

    def take(self):
        "low: expect IndexError"
        return self.waiting.pop()

    def __setstate__(self, state: tuple[int, ...]):
        "low: what pickle has saved"
        self.waiting = [state[0]]


def route_by_class(event: Session):
    "high: ordinary"
    return {int: 1}[type(event)]


def converts_either(text: str, is_signed: bool):
    "high: ordinary"
    if not is_signed:
        return converts(text)
    return converts(text[1:])


def logged(function):
    def wrapper(*args, **kwargs):
        return function(*args, **kwargs)

    return wrapper


@logged
def converts_when_wrapped(text: str):
    "low: handed to int()"
    return converts(text).bit_length()
