"""Unseen calls that only a late iteration makes. A comment says whether the function is proved if they are trusted."""

import os

import lib


class Box:
    def __init__(self) -> None:
        self.size = 1


def sets_a_variable(n: int):  # unproved
    if "PARTS" in os.environ:
        for i in range(n):
            if i > 50:
                lib.load_settings()
        return os.environ["PARTS"]


def sets_a_variable_for_the_next_iteration(n: int):  # unproved
    if "PARTS" in os.environ:
        for i in range(n):
            print(os.environ["PARTS"])
            if i > 50:
                lib.load_settings()


def reads_a_variable_afterwards(n: int):  # proved
    for i in range(n):
        if i > 50:
            lib.load_settings()
    if "PARTS" in os.environ:
        return os.environ["PARTS"]


def keeps_an_older_object(n: int):  # unproved
    box = Box()
    for i in range(n):
        if i > 50:
            lib.add(box)
            box.size = 1
    lib.refresh()
    assert box.size == 1


def keeps_a_new_object(n: int):  # unproved
    box = Box()
    for i in range(n):
        box = Box()
        if i > 50:
            lib.add(box)
            box.size = 1
    lib.refresh()
    assert box.size == 1


def keeps_an_input(boxes: list[Box]):  # unproved
    for i, box in enumerate(boxes):
        if i > 50:
            lib.add(box)
            box.size = 1
    if len(boxes) > 60:
        boxes[55].size = 1
        lib.refresh()
        assert boxes[55].size == 1


def _adds_deep_down(box: Box, n: int):
    if n == 50:
        lib.add(box)
        box.size = 1
    elif n > 0:
        _adds_deep_down(box, n - 1)


def keeps_an_object_of_a_recursion(n: int):  # unproved
    box = Box()
    if 55 < n < 60:
        _adds_deep_down(box, n)
    lib.refresh()
    assert box.size == 1


def keeps_other_objects(n: int):  # proved
    box = Box()
    for _ in range(n):
        lib.add(Box())
    lib.refresh()
    assert box.size == 1
