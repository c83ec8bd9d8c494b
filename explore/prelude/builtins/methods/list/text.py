from _pinaka.text import guarded_repr, listed_reprs


def __repr__(self: list[object], /) -> str:
    return f"[{guarded_repr(self, listed_reprs, '...')}]"
