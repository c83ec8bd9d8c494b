from functools import cache, lru_cache


class Settings:
    def __init__(self):
        self.retries = 3

    def disable(self):
        self.retries = 0


@cache
def _table():
    return {"rows": []}


@cache
def _settings():
    return Settings()


@lru_cache(maxsize=2)
def _untouched():
    return [1, 2]


@cache
def _number():
    return 2


def add(n: int):
    _table()["rows"].append(n)


def turn_off():
    _settings().disable()


def count():  # failed: count())
    assert len(_table()["rows"]) < 2


def share(n: int):  # failed: (turn_off(), share(
    return n // _settings().retries


def only_read():  # verified
    assert [n for n in _untouched()] == [1, 2]


def incremented():  # verified
    n = _number()
    n += 1
    assert n == 3


class Stock:
    def __init__(self):
        self.count = 0

    def add(self):
        self.count = 1

    @cache
    def size(self):  # verified
        return self.count

    def share(self):  # failed: stock.size(), Stock.share(stock)
        self.add()
        return 1 // self.size()


class Fixed:
    def __init__(self, count: int):
        self.count = count

    @cache
    def size(self):
        return self.count

    def agrees(self):  # verified
        assert self.size() == self.count
