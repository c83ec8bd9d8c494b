from dataclasses import dataclass

CLOSED = []


class Handle:
    LIMIT = 3

    def __del__(self):
        CLOSED.append(1)

    @staticmethod
    def half(n: int):  # failed: half(n=0)
        return Handle.LIMIT // n

    def use(self):  # unknown: a class with __del__
        self.used = True


class File(Handle):
    pass


class Rows(list, Handle):
    pass


class Failure(Exception, Handle):
    pass


@dataclass(slots=True)
class Slotted:
    def __del__(self):
        pass


class Meta(type):
    def __del__(cls):  # unknown: a class with __del__
        pass


def beside(n: int):  # verified
    assert not isinstance(n, Handle) and Handle.LIMIT == 3


def made():  # unknown: calling __del__
    Handle()


def inherited():  # unknown: calling __del__
    object.__new__(File)


def wrapping():  # unknown: calling __del__
    Rows()


def raised():  # verified
    raise Failure


def slotted():  # unknown: calling __del__
    Slotted()


def returned():  # verified
    return Handle()


def fails_while_it_is_held(n: int):  # failed: fails_while_it_is_held(n=0)
    handle = Handle()
    return handle.LIMIT // n


def relies_on_the_finalizer():  # unknown: calling __del__
    CLOSED.clear()
    Handle()
    assert CLOSED
