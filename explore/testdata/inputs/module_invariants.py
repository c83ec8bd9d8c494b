"""
inv: issued >= 0
"""

issued = 0
step = 1
ROWS: dict[int, list[int]] = {}
HALVES: dict[int, int] = {}


def issue() -> int:  # verified
    global issued
    issued += 1
    return 100 // issued


def widen(by: int) -> None:
    global step
    if by > 0:
        step += by


def stride(n: int) -> int:  # verified
    return n // step


def _magnitude(n: int) -> int:
    if n not in HALVES:
        HALVES[n] = n if n > 0 else -n
    return HALVES[n]


def magnitude(n: int) -> int:  # verified
    """post: _ == abs(n)"""
    return _magnitude(n)


def open_row(n: int) -> None:
    ROWS[n] = [1]


def take(n: int) -> None:
    if n in ROWS:
        ROWS[n].clear()


def peek(n: int) -> int:  # failed: (open_row(0), take(0), peek(n=0))
    return ROWS[n][0] if n in ROWS else 0


class Ticket:
    made = 0

    def __init__(self) -> None:
        Ticket.made += 1
        self.number = Ticket.made

    def share(self) -> int:  # verified
        return 1 // self.number


def are_ordered(first: Ticket, second: Ticket) -> None:  # failed
    assert first.number <= second.number
