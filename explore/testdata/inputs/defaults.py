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
    def scaled(by: int = NONE) -> int:  # failed: Limit.scaled(by=Limit.NONE)
        return by * 2


@dataclass
class Page:
    size: int = "all"
    rows: list[int] = field(default_factory=list)

    def half(self) -> int:  # failed: Page.half(Page(
        return self.size // 2

    def count(self) -> int:  # verified
        return len(self.rows)


def sentinel(n: int = _UNSET):  # failed: sentinel(n=_UNSET)
    return n + 1


def sentinel_is_tested(n: int = _UNSET):  # verified
    return 0 if n is _UNSET else n + 1


def unannotated_sentinel(n=_UNSET):  # verified
    return 0 if n is _UNSET else n + 1


def other_container(ns: list[int] = ()):  # failed: other_container(ns=())
    ns.append(1)


def other_items(ns: tuple[int, ...] = ("a",)):  # failed: other_items(ns=("a",))
    return ns and ns[0] + 1


def same_object(node: Node = ROOT):  # failed: same_object(node=ROOT)
    assert node is not ROOT
