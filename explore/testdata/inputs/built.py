import io
import logging
import os
import re
import uuid
from collections import OrderedDict
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from pathlib import PurePath
from typing import IO, Any, BinaryIO, TextIO, TypeVar


def as_generator(it: Iterator[int]):  # failed: as_generator(it=(item for item in ()))
    assert not hasattr(it, "send")


def tested_for_generator(it: Iterable[int]):  # failed: (item for item in ())
    assert not isinstance(it, Generator)


def generator(g: Generator[int, None, None]):  # failed: generator(g=(item for item in (7,)))
    assert next(g, 0) != 7


def generator_result(g: Generator[int, None, str]):  # failed: 'a')
    assert (yield from g) != "a"


def text_stream(stream: TextIO):  # failed: text_stream(stream=io.StringIO('#'))
    assert stream.read(1) != "#"


def binary_stream(stream: BinaryIO):  # failed: binary_stream(stream=io.BytesIO(b''))
    return stream.read(1)[0]


def written(stream: IO[str]):  # verified
    stream.write("a")


def path(p: PurePath):  # failed: path(p=PurePath(''))
    return p.name[0]


def path_like(p: "os.PathLike[str]"):  # failed: path_like(p=__import__('pathlib').Path(
    return p + "/"


def identifier(ids: list[uuid.UUID]):  # failed: identifier(ids=[uuid.UUID('0e00
    assert not ids or ids[0].hex[1] != "e"


def identifier_text(key: uuid.UUID):  # verified
    assert len(str(key)) == 36


def pattern(p: re.Pattern[str]):  # failed: pattern(p=re.compile('(a)'))
    return p.match("b").group()


def no_proof_of_patterns(p: re.Pattern[str]):  # unknown: arbitrary regular expression
    assert p.match("a")


def match(m: re.Match[str]):  # failed: match(m=re.match(
    return m.group(1)[0]


def exception(error: Exception):  # failed: exception(error=Exception())
    return error.args[0]


def exception_subclass(error: LookupError):  # failed: KeyError()
    assert not isinstance(error, KeyError)


def exception_caught(error: Exception):  # failed: ValueError()
    try:
        raise error
    except ValueError:
        return 1 // 0


def fraction(x: Fraction):  # failed: fraction(x=Fraction(0,
    return 1 / x


def window(s: slice, xs: list[int]):  # failed: window(s=slice(
    return xs[s]


def buffer(data: bytearray):  # failed: buffer(data=bytearray(b''))
    return data[0]


def ordered(d: OrderedDict[str, int]):  # failed: ordered(d=OrderedDict({}))
    return d.popitem()


def as_items(xs: list[Fraction]):  # failed: Fraction(0,
    return xs and 1 / xs[0]


def one_object(a: Fraction, b: Fraction):  # unknown: `is` between equal
    assert a is not b


class Account:
    def __init__(self, share: Fraction, home: PurePath | None, window: slice):
        self.share, self.home, self.window = share, home, window

    def read_twice(self):  # verified
        assert self.share is self.share and self.share.denominator > 0

    def needle(self):  # failed: Fraction(7321,
        return 1 // (self.share.numerator - 7321)

    def replaced(self):  # verified
        self.share = Fraction(1)
        return 1 / self.share

    def may_be_none(self):  # failed: , None, 
        return self.home.root

    def part(self, xs: list[int]):  # verified
        return xs[self.window.start : self.window.stop]


def each_item(xs: list[Fraction]):  # verified
    for x in xs:
        assert x.denominator > 0


def items_differ(xs: list[Fraction]):  # failed: 732
    assert len(xs) < 2 or xs[0].numerator != xs[1].numerator + 7321


def item_twice(xs: list[Fraction], i: int):  # verified
    assert not 0 <= i < len(xs) or i > 0 or xs[i] is xs[0]


def taken_once(xs: list[Fraction]):  # verified
    size = len(xs)
    if size:
        xs.pop()
        assert len(xs) == size - 1


class Recent:
    def __init__(self, seen: OrderedDict[int, int], other: OrderedDict[int, int], log: TextIO, error: ValueError | None):
        self.seen, self.other, self.log, self.error = seen, other, log, error

    def keeps_a_change(self, key: int):  # verified
        self.seen[key] = 1
        assert self.seen[key] == 1

    def may_be_shared(self):  # failed: := OrderedDict(
        self.other.clear()
        self.seen[0] = 1
        assert not self.other

    def shared_with_a_parameter(self, other: OrderedDict[int, int]):  # failed: := OrderedDict(
        other.clear()
        self.seen[0] = 1
        assert not other

    def changed_late(self, n: int):  # failed: n=6
        self.seen.clear()
        for i in range(n):
            if i == 5:
                self.seen[0] = 1
        assert not self.seen

    def write(self, text: str):  # verified
        self.log.write(text)

    def result(self):  # verified
        if self.error is not None:
            raise self.error


@dataclass(frozen=True)
class Line:
    quantity: int


class Order:
    def __init__(self, lines: set[Line], prices: dict[Line, int]):
        self.lines, self.prices = lines, prices

    def total(self):  # verified
        return sum(line.quantity for line in self.lines) + sum(line.quantity * price for line, price in self.prices.items())

    def needle(self):  # failed: Line(7321)
        return [1 // (line.quantity - 7321) for line in self.lines]


def truth(x: object):  # failed: truth(x='')
    assert x or x == 0


def text(x: Any):  # failed: text(x='')
    return str(x)[0]


def unread_text(x: Any):  # verified # x: int (not fully annotated)
    print(f"{x}")


class Base:
    size = 1


class Empty(Base):
    size = 0


B = TypeVar("B", bound=Base)


def class_of_variable(cls: type[B]):  # failed: class_of_variable(cls=Empty)
    return 1 // cls.size


def may_be_a_file(stream: TextIO):  # unknown: any other class
    assert isinstance(stream, io.StringIO)


def with_a_number(error: OSError):  # failed: with_a_number(error=OSError(
    assert error.errno is None


def handler_of_a_stream(stream: TextIO):  # unknown: ZeroDivisionError
    try:
        stream.read()
    except UnicodeDecodeError:
        return 1 // 0


def stream_that_may_fail(stream: TextIO):  # verified
    try:
        return stream.read()
    except OSError:
        return ""


def with_a_cause(error: Exception):  # unknown: __cause__
    assert error.__cause__ is None


def with_a_file(error: OSError):  # unknown: filename
    assert error.filename is None


def raised_again(error: OSError):  # verified
    raise RuntimeError(error.errno) from error


def two_loggers(a: logging.Logger, b: logging.Logger):  # failed: logging.Logger(
    assert a == b


def one_logger(a: logging.Logger, b: logging.Logger):  # failed: logging.Logger(
    assert a != b


def named_logger(log: logging.Logger):  # failed: logging.Logger('db')
    assert log.name != "db"
