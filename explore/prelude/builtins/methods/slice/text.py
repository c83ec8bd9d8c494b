def __repr__(self: slice, /) -> str:
    return f"slice({self.start!r}, {self.stop!r}, {self.step!r})"
