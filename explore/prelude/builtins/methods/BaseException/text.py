def __str__(self: BaseException, /) -> str:
    if not self.args:
        return ""
    return str(self.args[0] if len(self.args) == 1 else self.args)


def __repr__(self: BaseException, /) -> str:
    name = type(self).__name__
    return f"{name}({self.args[0]!r})" if len(self.args) == 1 else f"{name}{self.args!r}"
