class Rows:
    def __init__(self) -> None:
        self._rows: list[int] = []

    def reset(self) -> None:
        self._rows.append(1)
        self._rows = []

    def twin(self) -> "Rows":
        from copy import copy as clone

        return clone(self)

    def check(self) -> None:  # unknown: AssertionError cannot be ruled out
        assert not self._rows
