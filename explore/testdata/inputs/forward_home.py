from typing import Optional, TypeVar

Ref = "Item"
Refs = list["Item"]
MaybeItem = Optional["Item"]
Bound = TypeVar("Bound", bound="Item")


class Item:
    def __init__(self, weight: int):
        self.weight = weight
