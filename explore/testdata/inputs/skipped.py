import mmap

NAME = mmap.mmap(-1, 8).read()
SEEN = [1]
mmap.remember(SEEN)
LIMIT = 3


def beside(n: int):  # verified # the top-level statements of skipped that were skipped end normally, and patch no class or module through an import, an opaque call or a method of their own: line 3 (the module mmap is not modelled), line 5
    assert min(n, LIMIT) <= 3


def bound_there():  # unknown: the module mmap is not modelled at line 3 of skipped.py, and NAME depends on that
    assert NAME


def changed_there():  # unknown: line 5 of skipped.py may have changed this object
    assert SEEN == [1]


def defined_there():  # unknown: the name REMEMBERED
    return REMEMBERED
