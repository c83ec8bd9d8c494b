"""A field that __init__ may leave unset."""

from contextlib import suppress


class Suppressed:
    def __init__(self, n: int):
        with suppress(ZeroDivisionError):
            self.share = 10 // n

    def read(self):  # failed
        return self.share


class LeftEarly:
    def __init__(self, n: int):
        if n < 1:
            if n == 0:
                return
            raise ValueError
        else:
            self.n = n

    def read(self):  # failed
        return self.n
