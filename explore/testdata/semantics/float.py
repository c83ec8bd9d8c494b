import math


def arithmetic(a: float, b: float):
    """try: 1e308, 1e308"""
    return a + b, a - b, a * b, -a, +a, abs(a), a * 1.0, a.real, a.imag, a.conjugate()


def divide(a: float, b: float):
    """
    try: 1.0, 0.1
    try: -1e-20, 360.0
    try: 6.0, -3.0
    try: -0.0, 5.0
    try: -5.0, math.inf
    try: 1e308, 1e-20
    try: 1.0, -0.0
    """
    return a / b, a // b, a % b, divmod(a, b)


def divide_by_whole(a: float, n: int):
    """
    try: -5e-324, 7200
    try: 7199.999999999999, -1
    """
    return a // 3600, n // 2.0, n % 3.0


def power(a: float, b: float):
    """
    try: 0.0, -1.0
    try: 0.0, -math.inf
    try: -2.0, 3.0
    try: -8.0, 0.5
    try: 10.0, 309.0
    try: 1.0, math.nan
    try: -math.inf, 0.5
    try: 0.3, 0.7
    """
    z = a**b
    return type(z).__name__, z.real, z.imag


def constant_powers(a: float):
    """
    try: 1.3407807929942596e154
    try: 1.3407807929942597e154
    """
    return a**0, a**1, a**2, abs(a) ** 0.5


def powers_of_constants(a: float):
    """
    try: 1023.9999999999999
    try: 1024.0
    """
    return 2**a, 0.5**a


def mixed(a: float, n: int):
    """
    try: 1.0, 10**400
    try: 1.0, 2**1024 - 2**970 - 1
    try: 0.5, 2**53 + 1
    """
    return a + n, n - a, n * a, float(n), a + True, n / a


def order(a: float, b: float):
    return a < b, a <= b, a == b, a != b, a > b, a >= b, bool(a), a == a


def order_with_int(a: float, n: int):
    """
    try: 2.0**53, 2**53 + 1
    try: 2.0**60, 2**60
    try: -(2.0**60), -(2**60) + 1
    try: math.inf, 10**400
    try: 1e308, 10**400
    """
    return a < n, a <= n, a == n, n < a, n <= a, n != a, n < 2.5, n == 1e18, a > 2**53 + 1, n < math.inf


def divide_ints(a: int, b: int):
    """
    try: 2**54 + 2, 2
    try: 10**400, 10**399
    try: 10**400, 3
    try: 0, -5
    try: 1, 10**400
    try: 2**53 + 1, 3
    """
    return a / b, divmod(a, b)


def negative_exponent(a: int, b: int):
    """
    try: 0, -1
    try: 10**400, -1
    try: -2, -3
    """
    return a**b


def to_int(a: float):
    """
    try: -2.5
    try: 3.5
    try: 0.49999999999999994
    try: 1e22
    """
    return a.is_integer(), int(a), round(a), math.floor(a), math.ceil(a), math.trunc(a)


def rounded_quotient(a: int, b: int):
    """
    try: 5, 2
    try: -7, 2
    try: 7, -2
    try: -5, -2
    """
    return int(a / b), round(a / b), math.floor(a / b), math.ceil(a / b), (a / b).is_integer(), a / b < a, a / b == a // b


def rounded_root(n: int):
    """try: 2**50 - 1"""
    return int(math.sqrt(n)), math.ceil(math.sqrt(n)), round(math.sqrt(n)), int(n**0.5), (n**0.5).is_integer()


def round_digits(a: float, n: int):
    """
    try: 2.675, 2
    try: 0.125, 2
    try: -0.04, 1
    try: 250.0, -2
    try: 1.7e308, -308
    try: 1.5, 10**30
    try: -1.5, -(10**30)
    """
    return round(a, n), round(a, 0), round(a, ndigits=1)


def round_int(a: int, n: int):
    """
    try: 250, -2
    try: -350, -2
    try: 251, -2
    """
    return round(a), round(a, n), round(a, None), a.as_integer_ratio()


def taken_apart(a: float):
    """try: 5e-324"""
    return a.hex(), a.as_integer_ratio()


def from_hex():
    texts = ["0x1.8p1", " -0X.4 ", "ff", "1p-1074", "0x1.00000000000008p0", "-0x0p0", "inf", "-Infinity"]
    wrong = ["", "0x", "1p", "0x1_0", "1p9999", "g", ".", "--1", "1p+-2"]
    return [float.fromhex(t) for t in texts], [_outcome(float.fromhex, (t,)) for t in wrong]


def modular(a: int, b: int, m: int):
    """
    try: 3, -1, 7
    try: 2, -1, 4
    try: -3, 101, -7
    try: 5, 0, 1
    try: 2, 10**20, 10**9 + 7
    """
    return pow(a, b, m), pow(a, 2, mod=m), pow(a, 3), a.__pow__(b, m)


def nan_identity():
    x, y = float("nan"), float("nan")
    return x in [x], x in [y], [x] == [x], (x,) == (x + 0,), x is x, x is y, math.nan in [math.nan], -x in [x]


def own_identity(x: float):
    return x in [x], [x] == [x], x == x or x is x, x in [1.0, float(x)]


def summed(xs: list[float]):
    """
    try: [0.1] * 10
    try: [1e100, 1.0, -1e100]
    try: [-0.0]
    """
    return sum(xs), sum(xs, -0.0), sum([1, True] + xs + [2])


def summed_mixture():
    tenths = [0.1] * 10
    return sum(tenths, True), sum([2**70] + tenths), sum([0.1, 0.2, 2**70, -(2**70)] + tenths), sum([[1], [2]], [])


class _Half:
    def __float__(self):
        return 0.5

    def __round__(self, digits=7):
        return digits

    def __rdivmod__(self, other):
        return "reflected"


class _Three:
    def __index__(self):
        return 3


class _Metres(float):
    pass


def protocols():
    good = float(_Half()), float(_Three()), round(_Half()), round(_Half(), 1), divmod(1, _Half()), float()
    through_math = math.sqrt(_Half()), math.floor(_Half()), math.factorial(_Three()), math.sqrt(_Metres(4))
    bad = [(float, None), (round, "a"), (math.sqrt, "a"), (math.factorial, 2.0), (math.trunc, "1")]
    return good, through_math, _Metres(1.5) + 1, [_outcome(f, (x,)) for f, x in bad], _outcome(pow, (2.0, 2, 3))
