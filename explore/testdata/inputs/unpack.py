import typing
from typing import NotRequired, TypedDict, Unpack


class Size(TypedDict):
    width: int


class Partial(TypedDict):
    width: NotRequired[int]


def pair(*args: Unpack[tuple[int, int]]):  # verified
    return args[1]


def past_the_pair(*args: typing.Unpack[tuple[int, int]]):  # failed: past_the_pair(*(0, 0))
    return args[2]


def keywords(**size: Unpack[Size]):  # verified
    return size["width"]


def zero_width(**size: "Unpack[Size]"):  # failed: zero_width(**{'width': 0})
    return 1 // size["width"]


def optional_keyword(**size: Unpack[Partial]):  # failed: optional_keyword()
    return size["width"]
