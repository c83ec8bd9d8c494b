from fractions import Fraction


def _refused(*actions):
    refused = []
    for action in actions:
        try:
            action()
            refused.append(False)
        except ValueError:
            refused.append(True)
    return refused


def _written(n):
    return _refused(
        lambda: str(n), lambda: repr(n), lambda: ascii(n), lambda: format(n), lambda: format(n, "d"), lambda: f"{n}",
        lambda: f"{n!r}", lambda: f"{n:>5}", lambda: "%d" % n, lambda: "%s" % n, lambda: "{}".format(n),
        lambda: print(n), lambda: n.__repr__(), lambda: hex(n), lambda: bin(n), lambda: f"{n:o}", lambda: "%x" % n,
        lambda: str([n]), lambda: repr((1, [n])), lambda: print([n]), lambda: print({1: n}), lambda: str({n}),
        lambda: print(range(n)), lambda: str(Fraction(n)),
    )  # fmt: skip


def known_ints():
    return [_written(n) for n in (10**4300 - 1, 10**4300, 1 - 10**4300, -(10**4300))]


def powers(k: int):
    """
    only
    try: 4299
    try: 4300
    """
    return _refused(lambda: str(10**k), lambda: f"{-(10**k)}", lambda: print([10**k]), lambda: hex(10**k))


def _read(text):
    return _refused(
        lambda: int(text), lambda: int(" -" + text), lambda: int(text, 0), lambda: int(text, 3), lambda: int(text, 16),
        lambda: int(text, 32), lambda: int("0x" + text, 0), lambda: int(text.encode()), lambda: float(text),
    )  # fmt: skip


def known_text():
    return [_read(text) for text in ("1" * 4300, "1" * 4301, "0" * 4301, "1_" * 4299 + "1", "1_" * 4300 + "1")]


def repeated(k: int):
    """
    only
    try: 3
    try: 4301
    """
    return _refused(lambda: int("7" * k))
