"""An input may be an object that a global holds, where the code tells that from all others."""

from dataclasses import dataclass
from pathlib import Path


class Node:
    def __init__(self, value: int, rest: "Node | None" = None) -> None:
        self.value = value
        self.rest = rest

    def require_real(self) -> None:  # failed: Node.require_real(NIL)
        assert self is not NIL


@dataclass(frozen=True)
class Settings:
    workers: int = 0


class Pair[T]:
    def __init__(self, first: T) -> None:
        self.first = first


NIL = Node(0)
DEFAULT = Settings()
NO_PAIR = Pair("")
EMPTY: list[int] = []
ROOT = Path("/")
MISSING = object()
_UNSET = object()
IDLE = "idle"


def by_identity(node: Node):  # failed: by_identity(node=NIL)
    assert node is not NIL


def by_equality(node: Node):  # failed: by_equality(node=NIL)
    assert node != NIL


def as_an_item(nodes: list[Node]):  # failed: as_an_item(nodes=[NIL])
    assert NIL not in nodes


def as_a_field(node: Node):  # failed: NIL)
    assert node.rest is not NIL


def with_its_content(settings: Settings):  # failed: with_its_content(settings=DEFAULT)
    return 8 // settings.workers if settings is DEFAULT else 1


def of_a_generic_class(pair: Pair[int]):  # unknown: an input that is NO_PAIR
    assert pair is not NO_PAIR


def a_list(xs: list[int]):  # failed: a_list(xs=EMPTY)
    assert xs is not EMPTY


def a_path(path: Path):  # failed: a_path(path=ROOT)
    assert path is not ROOT


def a_bare_object(x: object):  # failed: a_bare_object(x=MISSING)
    assert x is not MISSING


def handled(node: Node):  # verified
    return 0 if node is NIL else node.value


def _private(x: object):  # failed: _private(x=_UNSET)
    assert x is not _UNSET


def looked_up(table: dict[str, object], key: str):  # verified # no caller passes the private sentinel _UNSET
    assert (table.get(key, _UNSET) is _UNSET) == (key not in table)


class Cell:
    def __init__(self) -> None:
        self._value = _UNSET
        self._slots = [_UNSET] * 4

    def put(self, value: int) -> None:
        self._value = value

    def get(self):  # failed: Cell.get(Cell())
        assert self._value is not _UNSET

    def first(self):  # failed: Cell.first(Cell())
        assert not self._slots or self._slots[0] is not _UNSET

    def filled(self):  # verified
        if self._value is _UNSET:
            self._value = 3
        return self._value + 1


def title():
    return "a"


class Misread:
    def __init__(self) -> None:
        self.state = IDLE
        self.name = title()

    def next_state(self):  # unknown: TypeError
        return self.state + 1

    def next_name(self):  # unknown: not of the types that were guessed
        return self.name + 1
