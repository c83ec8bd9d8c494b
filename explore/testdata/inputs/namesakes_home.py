from typing import NamedTuple, TypedDict


class Item:
    def weight(self) -> int:
        return 1


class Point(NamedTuple):
    y: int


class Row(TypedDict):
    y: int
