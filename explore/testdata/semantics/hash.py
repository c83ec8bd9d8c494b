import enum
from fractions import Fraction


def numbers(n: int, p: bool):
    """
    try: 2**61 - 1, True
    try: -(2**61), False
    try: 10**30, False
    """
    return hash(n), hash(p), hash((n, (p, None))), hash(())


def floats():
    return [hash(x) for x in (0.5, -1.0, 1e300, 5e-324, 2.0**61, float("inf"), -0.0, -123.456)]


def other_keys(data: bytes):
    """try: b"a" """
    return {b"a": 1, "a": 2}.get(data), {1: 1, 2j: 2}[1 + 0j], {range(3): 1}[range(0, 3, 1)], hash(range(3))


class _Named:
    def __init__(self, x, name):
        self.x, self.name = x, name

    def __eq__(self, other):
        return (self.x, self.name) == (other.x, other.name)

    def __hash__(self):
        return hash((self.x, self.name))


class _Mixed(_Named):
    def __hash__(self):
        return hash(self.x) * 31 ^ hash(self.name)


class _Caseless(_Named):
    def __eq__(self, other):
        return self.x == other.x

    __hash__ = _Named.__hash__


class _One:
    def __eq__(self, other):
        return other == 1

    def __hash__(self):
        return 1


class _Unhashable:
    def __eq__(self, other):
        return True


def custom_keys(x: int, name: str):
    """
    try: 1, "a"
    try: 1, "b"
    """
    d = {_Named(1, "a"): 1, _Named(2, "a"): 2, "a": 3}
    d[_Named(x, name)] = 4
    return (
        list(d.values()), d.pop(_Named(2, "a")), (_Named(x, name), 1) in {(_Named(1, "a"), 1)},
        len({_Mixed(x, name), _Mixed(1, "a")}), _Caseless(x, name) in {_Caseless(1, "a")},
    )  # fmt: skip


def custom_equals_plain(d: dict[int, int], k: int):
    """try: {1: 5}, 1"""
    return d.get(_One()), k in {_One()}, hash(_One())


def identity_keys():
    a, b = object(), object()
    return {a: 1, b: 2, int: 3, len: 4}[b], len({a, a, b})


def eq_without_hash():
    return {_Unhashable()}


class _Level(enum.IntEnum):
    LOW = 1


class _Real(float):
    pass


class _Computed:
    """Hashes as Decimal does: by arithmetic, to what the equal number hashes to."""

    def __init__(self, number, code):
        self.number, self.code = number, code

    def __hash__(self):
        return self.code

    def __eq__(self, other):
        return self.number == other


def _sizes(numbers):
    return (
        len(set(numbers)), len(set(numbers[::-1])), len({(n, "a") for n in numbers}),
        len({frozenset([n, 7]) for n in numbers}), len({(frozenset([(n,)]),) for n in numbers}),
        [{a: 1}.get(b) for a in numbers for b in numbers], [{a} == {b} for a in numbers for b in numbers],
    )  # fmt: skip


def equal_numbers():
    return [
        _sizes([1, True, 1.0, 1 + 0j, Fraction(1), _Level.LOW, _Real(1)]),
        _sizes([Fraction(1, 2), 0.5, 0.5 + 0j, _Real(0.5), 2**60]),
        _sizes([Fraction(-3, 4), -0.75, Fraction(1, 3), 1 / 3]),
        _sizes([Fraction(2**70), 2**70, 2.0**70, _Computed(2**70, 512), 512]),
        _sizes([-1, -1.0, Fraction(-1), _Computed(-1, -2), -2]),
        _sizes([0, -0.0, False, 0j, Fraction(0)]),
    ]


def fraction_among_floats(n: int):
    """try: 1"""
    return {0.5: "half", 2.0: "two"}.get(Fraction(n, 2)), n in {Fraction(1), Fraction(1, 2), 2.5}


def float_among_fractions(x: float):
    """
    searched
    try: 0.5
    """
    return {Fraction(1, 2): "half", Fraction(7): "seven"}.get(x)
