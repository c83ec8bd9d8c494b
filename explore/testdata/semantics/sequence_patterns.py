from collections.abc import Sequence


class _Squares(Sequence):
    """Has no negative indices."""

    def __len__(self):
        return 3

    def __getitem__(self, at):
        if not 0 <= at < 3:
            raise IndexError(at)
        return at * at


class _Masked(list):
    def __getitem__(self, at):
        return ("item", at)


def around_a_wildcard(n: int):
    match _Squares():
        case [first, *_, before, last] if n > 0:
            return first, before, last
        case [first, *middle, last]:
            return first, middle, last


def by_iteration_or_by_index(n: int):
    match _Masked([n, 1]):
        case [0, b]:
            return b
        case [a, *rest] if n > 0:
            return a, rest
        case [a, *_, b]:
            return a, b


def any_length(xs: list[int]):
    match xs:
        case [_, _]:
            return "two"
        case [0, *rest, last]:
            return rest, last
        case [*_, 1, _]:
            return "one"
        case [only]:
            return only
