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


def made():  # unknown: an instance of Handle, a class with __del__
    Handle()


def inherited():  # unknown: an instance of File, a class with __del__
    object.__new__(File)


def wrapping():  # unknown: an instance of Rows, a class with __del__
    Rows()


def raised():  # unknown: an instance of Failure, a class with __del__
    raise Failure


def slotted():  # unknown: an instance of Slotted, a class with __del__
    Slotted()
