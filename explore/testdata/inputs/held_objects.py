"""Objects that lie within an input, and those that `__new__` makes."""


class Log:
    def __init__(self) -> None:
        self._lines: list[int] = []
        self._count = 0

    def add(self, line: int) -> None:
        self._lines.append(line)
        self._count += 1

    def last(self) -> int:
        return self._lines[-1] if self._count else 0


class Quota:
    def __init__(self) -> None:
        self._left = 2

    def use(self) -> None:
        self._left -= 1

    def share(self) -> int:
        return 1 // self._left


def latest(logs: list[Log]) -> int:  # verified
    total = 0
    for log in logs:
        total += log.last()
    return total


def named(logs: dict[str, Log], name: str) -> int:  # verified
    return logs[name].last() if name in logs else 0


def first_share(quotas: list[Quota]) -> int:  # failed: ((quota := Quota()), quota.use(), quota.use(), first_share(quotas=[quota]))
    return quotas[0].share() if quotas else 0


class Desk:
    def __init__(self, log: Log, quota: Quota) -> None:
        self.log, self.quota = log, quota

    def last(self) -> int:  # verified
        return self.log.last()

    def share(self) -> int:  # failed: quota.use(), quota.use(), Desk.share(Desk(Log(), quota)))
        return self.quota.share()


class Ratio:
    def __new__(cls, parts: int) -> "Ratio":
        self = super().__new__(cls)
        self._parts = abs(parts) + 1
        return self

    @classmethod
    def whole(cls) -> "Ratio":
        made = object.__new__(cls)
        made._parts = 1
        return made

    def of(self, total: int) -> int:  # verified
        return total // self._parts

    def rest(self, total: int) -> int:  # failed: Ratio.rest(Ratio(
        return total // (self._parts - 7)


class Scale:
    def __init__(self) -> None:
        self._factor, self._unit = 1, "m"

    @classmethod
    def flat(cls) -> "Scale":
        made = cls.__new__(cls)
        made._factor = 0
        return made

    def inverse(self) -> int:  # failed: Scale.inverse(Scale.flat())
        return 1 // self._factor

    def unit(self) -> str:  # failed: Scale.unit(Scale.flat())
        return self._unit


class Spare:
    def __init__(self) -> None:
        self._width = 1

    @classmethod
    def _several(cls) -> "list[Spare]":
        made = cls.__new__(cls)
        return [made]

    def inverse(self) -> int:  # unknown: ZeroDivisionError cannot be ruled out
        return 1 // self._width


class Label(str):
    def __new__(cls, text: str) -> "Label":
        return super().__new__(cls, text)

    def initial(self) -> str:  # failed: Label.initial(Label(''))
        return self[0]
