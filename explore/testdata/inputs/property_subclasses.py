import copy

SHARED = [1]


class plain(property):
    pass


class classproperty(property):
    def __get__(self, obj, owner):
        return self.fget(owner)


class Box:
    def __init__(self, n: int):
        self.n = n

    @plain
    def share(self):  # failed: Box.share.fget(Box(0))
        return 1 // self.n

    @plain
    def shared(self):  # verified
        return SHARED


def clear(box: Box):
    box.shared.clear()


def first():  # failed: clear(
    return SHARED[0]


def copied():  # unknown: copying a plain
    copy.copy(Box.share)


class Limits:
    @classproperty
    def most(cls):  # unknown: its descriptor gives the class a value
        return 3
