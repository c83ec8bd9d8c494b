import deal
import icontract


class Ledger:
    """inv: self.made == len(self.amounts)"""

    def __init__(self, amounts: list[int]) -> None:  # verified
        self.amounts = list(amounts)
        self.made = len(amounts)

    def add(self, amount: int) -> None:  # verified
        self.amounts.append(amount)
        self.made += 1

    def undo(self) -> None:  # failed: Ledger.undo(Ledger([0]))
        if self.amounts:
            self.amounts.pop()

    def refuse(self, amount: int) -> None:  # failed: Ledger.refuse(
        self.made += 1
        if amount < 0:
            raise ValueError(amount)
        self.amounts.append(amount)

    def _count(self) -> None:  # verified
        self.made += 1

    def mean(self) -> int:  # failed: ledger.undo(), Ledger.mean(ledger)
        return self.amounts[0] if self.made else 0


class Heir(Ledger):
    def reset(self) -> None:  # failed: Heir.reset(Heir([0]))
        self.made = 0


class Unestablished:
    """inv: self.__n > 0"""

    def __init__(self, n: int) -> None:  # failed: Unestablished(n=0)
        self.__n = n


class Square:
    """inv: self._area == self._side * self._side and self._side > 0"""

    def __init__(self) -> None:
        self._side = 1
        self._area = 1

    def grow(self) -> None:  # verified
        self._area += 2 * self._side + 1
        self._side += 1

    def is_prime_area(self) -> None:  # verified
        assert self._area != 7 and self._area >= self._side


class Vague:
    """inv: the count is never negative"""

    def get(self) -> int:  # unknown: the invariant at line
        return 1


@icontract.invariant(lambda self: self.level >= 0)
class Tank:
    def __init__(self) -> None:  # verified
        self.level = 0

    def fill(self, amount: int) -> None:  # failed: Tank.fill(Tank(), -1)
        self.level += amount


@icontract.invariant(lambda self: 0 <= self.at < 3)
class Dial(icontract.DBC):
    def __init__(self) -> None:
        self.at = 0

    def turn(self) -> None:  # verified
        self.at = (self.at + 1) % 3

    @property
    def name(self) -> str:
        return "abc"[self.at]


@icontract.invariant(lambda self: self.at < 3)
class Knob(icontract.DBC):
    def __init__(self) -> None:
        self.at = 0


class LooseKnob(Knob):
    def turn(self) -> None:  # failed: loose_knob.turn(), loose_knob.turn(), LooseKnob.turn(loose_knob)
        self.at += 1


@deal.inv(lambda shelf: len(shelf.books) <= 1)
class Shelf:
    def __init__(self) -> None:
        self.books: list[str] = []

    def add(self, book: str) -> None:  # failed: shelf.add(''), shelf.add(''))
        self.books.append(book)


@deal.inv(lambda post: post.likes >= 0)
class Post:
    def __init__(self) -> None:
        self.likes = 0

    def like(self) -> None:  # verified
        self.likes += 1


@icontract.invariant(lambda self: self.stops > 0)
class Notched(Knob):
    def __init__(self) -> None:  # verified
        super().__init__()
        self.stops = 3


@icontract.invariant(lambda self: self.at > 0)
class Turned(Knob):
    pass


def make_turned() -> None:  # failed: make_turned()
    Turned()


def compare_broken() -> bool:  # failed: compare_broken()
    tank = Tank()
    tank.level = -1
    return tank == 1


@icontract.invariant(lambda self: self.level >= 0, check_on=icontract.InvariantCheckEvent.SETATTR)
class Cistern:
    def __init__(self) -> None:
        self.level = 0


def drain_and_refill() -> None:  # failed: drain_and_refill()
    cistern = Cistern()
    cistern.level = -1
    cistern.level = 0


@deal.inv(lambda _: _.votes >= 0)
class Poll:
    def __init__(self, votes: int) -> None:  # failed: Poll(votes=-1)
        self.votes = votes


class Unchecked:
    size = 0


Checked = deal.inv(lambda self: self.size >= 0)(Unchecked)


def shrink_unchecked() -> None:  # verified
    Unchecked().size = -1


def shrink_checked() -> None:  # failed: shrink_checked()
    Checked().size = -1
