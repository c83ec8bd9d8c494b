from _pinaka.text import guarded_repr, listed_reprs


def __repr__(self: tuple[object, ...], /) -> str:
    return f"({guarded_repr(self, _inside, '...')})"


def _inside(items: tuple[object, ...]) -> str:
    return f"{items[0]!r}," if len(items) == 1 else listed_reprs(items)
