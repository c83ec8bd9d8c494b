from dataclasses import dataclass, field

_UNSET = object()


class Node:
    pass


ROOT = Node()


class Limit:
    NONE = object()

    def __init__(self, most: int = _UNSET) -> None:
        self.most = most

    def next(self) -> int:  # failed: Limit.next(Limit())
        return self.most + 1

    @staticmethod
    def scaled(by: int = NONE) -> int:  # failed: Limit.scaled()
        return by * 2


@dataclass
class Page:
    size: int = "all"
    rows: list[int] = field(default_factory=list)

    def half(self) -> int:  # failed: Page.half(Page(
        return self.size // 2

    def count(self) -> int:  # verified
        return len(self.rows)


def sentinel(n: int = _UNSET):  # failed: sentinel()
    return n + 1


def sentinel_is_tested(n: int = _UNSET):  # verified
    return 0 if n is _UNSET else n + 1


def unannotated_sentinel(n=_UNSET):  # verified
    return 0 if n is _UNSET else n + 1


def other_container(ns: list[int] = ()):  # failed: other_container()
    ns.append(1)


def other_items(ns: tuple[int, ...] = ("a",)):  # failed: other_items()
    return ns and ns[0] + 1


def same_object(node: Node = ROOT):  # failed: same_object(node=ROOT)
    assert node is not ROOT


def implicit_none(n: int = None, *, m: int = 1):  # failed: implicit_none(m=
    return n + m


def declared_none(n: int | None = None):  # failed: declared_none(n=None)
    return n + 1


def last_position(n: int = None, /):  # failed: last_position()
    return n + 1


def earlier_position(n: int = None, m: int = 0, /):  # failed: earlier_position(None, 7)
    return m == 7 and n + 1
