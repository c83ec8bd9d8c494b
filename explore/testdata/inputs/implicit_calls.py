"""A method may be left halfway, or entered again, with no call in sight."""

from collections.abc import Callable, Iterable

from pydantic import BaseModel, Field


class Loader:
    def __init__(self) -> None:
        self._count = 0
        self._rows: list[int] = []

    def load(self, rows: Iterable[int]) -> None:
        for row in rows:
            self._rows.append(row)
        self._count = len(self._rows)

    def audit(self) -> None:  # unknown: AssertionError cannot be ruled out
        assert self._count == len(self._rows)


class Copier:
    def __init__(self) -> None:
        self._count = 0
        self._rows: list[int] = []

    def load(self, rows: Iterable[int]) -> None:
        self._rows = list(rows)
        self._count = len(self._rows)

    def audit(self) -> None:  # verified
        assert self._count == len(self._rows)


class Key:
    def __init__(self, on_compare: Callable[[], None]) -> None:
        self.on_compare = on_compare

    def __eq__(self, other: object) -> bool:
        self.on_compare()
        return True


class Gate:
    def __init__(self) -> None:
        self._is_busy = False

    def visit(self, key: Key) -> None:
        self._is_busy = True
        try:
            key == 1
        finally:
            self._is_busy = False

    def audit(self) -> None:  # unknown: AssertionError cannot be ruled out
        assert not self._is_busy


class Basket(BaseModel):
    items: list[int] = Field(min_length=1)

    def take(self) -> None:
        self.items.clear()

    def first(self) -> int:  # failed: take()
        return self.items[0]
