from collections.abc import Iterable


def join(self: str, iterable: Iterable[str], /) -> str:
    return self.join(list(iterable))
