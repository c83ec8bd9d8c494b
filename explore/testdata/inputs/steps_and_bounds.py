from collections import deque


def falling(numbers: range):  # failed: , -
    assert numbers.step > 0


def any_step(numbers: range):  # verified
    return 1 // numbers.step


def full(recent: deque[int]):  # failed: deque([], 0)
    recent.append(1)
    return recent[0]


def within_its_bound(recent: deque[int]):  # verified
    assert recent.maxlen is None or len(recent) <= recent.maxlen


class Window:
    def __init__(self) -> None:
        self.recent: deque[int] = deque(maxlen=2)

    def add(self, n: int):  # failed: Window(
        before = len(self.recent)
        self.recent.append(n)
        assert len(self.recent) == before + 1


class Backlog:
    def __init__(self) -> None:
        self.waiting: deque[int] = deque()

    def add(self, n: int):  # verified
        self.waiting.append(n)
        return self.waiting[0]
