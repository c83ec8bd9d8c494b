def __repr__(self: range, /) -> str:
    if self.step == 1:
        return f"range({self.start}, {self.stop})"
    return f"range({self.start}, {self.stop}, {self.step})"
