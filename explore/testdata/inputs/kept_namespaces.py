NAMES = globals()
NAMES.update(size=1, step=1)
for _name in ("first", "second"):
    globals()[_name] = len(_name)
__all__ = [name for name in dir() if not name.startswith("_")]
ROWS = [1]


def shrink():
    NAMES["size"] = 0


def through_the_dict(n: int):  # failed: through_the_dict(
    return n // size


def defined_by_name():  # verified
    assert (first, second, step) == (5, 6, 1)


def empty():
    rows = ROWS
    locals()["rows"].clear()


def through_locals():  # failed: through_locals()
    return ROWS[0]
