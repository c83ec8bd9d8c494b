"""Functions that fail on the input in their docstring, in ways that a join could hide."""

import logging
import re
import urllib.parse
from collections.abc import Iterator

_seen: list[int] = []


class _Loud:
    def __str__(self) -> str:
        return str(1 // 0)

    __repr__ = __str__


class _Box:
    def __init__(self) -> None:
        self.n = 1


def _any_of_many(n: int) -> object:
    value: object = None
    if n == 1:
        value = 1
    elif n == 2:
        value = ""
    elif n == 3:
        value = [n]
    elif n == 4:
        value = 1.5
    elif n == 5:
        value = _Loud()
    return value


def _clear(box: _Box, n: int) -> None:
    if n == 7:
        box.n = 0
    elif n > 9:
        box.n = 2
    return None


def forgotten_and_printed(n: int) -> None:
    """(5,)"""
    print(_any_of_many(n))


def forgotten_and_formatted(n: int) -> str:
    """(5,)"""
    return f"{_any_of_many(n)}"


def forgotten_and_interpolated(n: int) -> str:
    """(5,)"""
    return "%s" % (_any_of_many(n),)  # noqa: UP031


def forgotten_within_a_list(n: int) -> str:
    """(5,)"""
    return repr([_any_of_many(n)])


def forgotten_and_compared_by_identity(n: int) -> None:
    """(0,)"""
    assert _any_of_many(n) is not None


def forgotten_as_a_key(n: int) -> object:
    """(3,)"""
    return {_any_of_many(n): 0}


def forgotten_as_a_level(n: int) -> None:
    """(4,)"""
    logging.getLogger("trap").setLevel(_any_of_many(n) or 0)  # type: ignore[arg-type]


def forgotten_in_an_annotation(n: int) -> object:
    """(0,)"""
    kind = _any_of_many(n)

    def inner(value: kind.member) -> None: ...  # type: ignore[name-defined]

    return inner


def a_callee_writes_on_one_side(n: int) -> int:
    """(7,)"""
    box = _Box()
    _clear(box, n)
    return 1 // box.n


def a_new_object_within_an_expression(n: int) -> int:
    """(7,)"""
    return (box := _Box(), _clear(box, n), 1 // box.n)[2]


def an_alias_on_one_side(n: int) -> int:
    """(1,)"""
    first = _Box()
    second = first if n == 1 else _Box()
    second.n = 0
    return 1 // first.n


def two_names_for_what_each_side_makes(n: int) -> int:
    """(1,)"""
    if n > 0:
        first = second = [1]
    else:
        first = second = [2]
    second[0] = 0
    return 1 // first[0]


def a_global_on_one_side(n: int) -> None:
    """(3,)"""
    if n == 3:
        _seen.append(n)
    assert not _seen


def unbound_on_one_side(n: int) -> int:
    """(0,)"""
    if n:
        result = n
    n += 1
    return result


def a_closure_sees_the_join(n: int) -> int:
    """(2,)"""
    divisor = 1

    def divide() -> int:
        return 1 // divisor

    if n == 2:
        divisor = 0
    return divide()


def an_iterator_that_one_side_uses(n: int) -> int:
    """(1,)"""
    items = iter([1])
    if n == 1:
        next(items)
    n += 1
    return next(items)


def text_that_one_side_empties(text: str, n: int) -> str:
    """(" ", 1)"""
    if not text:
        return text
    if n:
        text = text.strip()
    return text[0]


def items_that_are_read_after_all(n: int) -> int:
    """(9,)"""
    pairs = []
    for i in range(n):
        pairs.append((i, 8 - i))
    return sum(a // b for a, b in pairs)


def _counting(n: int) -> Iterator[int]:
    step = 1
    if n > 5:
        step = 0
    yield n
    yield n // step


def a_generator_goes_on_after_a_join(n: int) -> list[int]:
    """(6,)"""
    return list(_counting(n))


def _yields_a_variable(n: int) -> Iterator[int]:
    value = 1
    if n > 5:
        value = 0
    yield value


def a_join_just_before_a_yield(n: int) -> int:
    """(6,)"""
    try:
        return 1 // next(_yields_a_variable(n))
    except UnboundLocalError:
        return 0


def a_key_that_was_never_stored(texts: list[str], text: str) -> int:
    """(["a"], "b")"""
    table: dict[str | None, int] = {None: 0}
    for each in texts:
        table[each] = 1
    return table[text]


def an_alphabet_on_one_side(text: str, n: int) -> int:
    """("1", 1)"""
    match = re.fullmatch(r"([0-9]+)+", text)
    if match is None:
        return 0
    digits = match[1]
    if n:
        digits = "x"
    return int(digits)


def an_alphabet_that_grows(text: str, n: int) -> int:
    """("1", 9)"""
    match = re.fullmatch(r"([0-9]+)+", text)
    if match is None:
        return 0
    digits = match[1]
    for i in range(n):
        if i == 8:
            digits += "x"
    return int(digits)


def digits_that_are_not_decimal(text: str) -> int:
    """("²",)"""
    match = re.fullmatch("([0-9²]+)+", text)
    return int(match[1]) if match and match[1].isdigit() else 0


def a_group_that_may_be_empty(text: str) -> int:
    """("1.",)"""
    match = re.fullmatch(r"\d+(?:\.(\d*))*", text)
    return int(match[1]) if match and match[1] is not None else 0


def a_patched_helper_of_quote(text: str) -> str:
    """("a",)"""
    real = urllib.parse.quote_from_bytes
    urllib.parse.quote_from_bytes = None  # type: ignore[assignment]
    try:
        return urllib.parse.quote(text)
    except UnicodeEncodeError:
        return text
    finally:
        urllib.parse.quote_from_bytes = real
