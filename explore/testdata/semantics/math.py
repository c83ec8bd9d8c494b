import math

_NAMES = [
    "sqrt", "sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh", "asinh", "acosh",
    "atanh", "exp", "exp2", "expm1", "erf", "erfc", "cbrt", "log", "log2", "log10", "log1p", "fabs",
    "degrees", "radians", "isnan", "isinf", "isfinite", "modf", "frexp", "ulp", "gamma", "lgamma",
]


def one_argument(x: float):
    """
    try: -1.0
    try: 709.782712893384
    try: 709.7827128933841
    try: 710.475860073944
    try: 1024.0
    try: 5e-324
    try: math.inf
    try: -math.inf
    try: math.nan
    """
    return [_outcome(getattr(math, name), (x,))[:2] for name in _NAMES]


def two_arguments(x: float, y: float):
    """
    try: 0.0, -1.0
    try: -2.0, 0.5
    try: 1e308, 2.0
    try: 8.0, 1.0
    try: math.inf, 1.0
    try: 5.0, 2.0
    """
    functions = math.pow, math.atan2, math.fmod, math.remainder, math.hypot, math.log, math.isclose, math.nextafter
    return [_outcome(function, (x, y))[:2] for function in functions]


def copysign(x: float, y: float):
    return math.copysign(x, y) if y == y else None


def sign_of_nan():
    return [math.copysign(1, x) for x in (math.nan, -math.nan, float("-nan"), abs(-math.nan))]


def close(x: float, tolerance: float):
    return math.isclose(x, 1.0, rel_tol=tolerance), math.isclose(x, 0, abs_tol=tolerance)


def ldexp(x: float, n: int):
    """
    try: 1.0, 1024
    try: 1.5, -1074
    try: 1.0, -(10**30)
    """
    return math.ldexp(x, n)


def logarithm_of_int(n: int):
    """
    try: 10**400
    try: 2**2000 - 1
    try: 1000
    """
    return math.log(n), math.log2(n), math.log10(n), math.log(n, 10)


def norms():
    points = [(i * 0.37, i * i / 7.1, 1 / i) for i in range(1, 40)] + [(5e-324, 3e-323, 0), (1e308, 1e308, 1e308)]
    return [(math.hypot(*p), math.hypot(p[0], p[1]), math.dist(p, (1, 2, 3))) for p in points], math.hypot()


def exact_sum(xs: list[float]):
    """
    try: [0.1] * 10
    try: [1e308, 1e308, -1e308]
    try: [math.inf, -math.inf]
    try: [-0.0]
    """
    return math.fsum(xs), math.prod(xs, start=2)


def divisors(a: int, b: int):
    """try: 12, -18"""
    return math.gcd(a, b), math.gcd(a), math.gcd(a, b, 4), math.lcm(a, b), math.lcm(a, b, 6), math.gcd(), math.lcm()


def root(n: int):
    """try: 10**40 - 1"""
    return math.isqrt(n)


def factorial(n: int):
    """
    try: 25
    try: 2**63
    """
    return math.factorial(n), math.perm(n)


def selections(n: int, k: int):
    """
    try: 30, 12
    try: 10**20, 2
    try: 10**30, 10**25
    """
    return math.comb(n, k), math.perm(n, k)


def gammas():
    points = [i * 0.73 - 20 for i in range(60)] + [1e-30, 23.0, 24.0, 150.3, -150.3, 171.7, -250.5, 1e306]
    return [(_outcome(math.gamma, (x,)), _outcome(math.lgamma, (x,))) for x in points]


def sumprod(a: int):
    return math.sumprod([a, 2], [3, a]), math.sumprod([1.5, 2], [a, 0.25]), _outcome(math.sumprod, ([1], []))


def not_bound_by_a_class(x: float):
    import operator

    class Rule:
        root, wave, add = math.sqrt, math.sin, operator.add

    Rule.size = math.fabs
    return Rule().root(abs(x)), Rule().wave(0.0), Rule().add(x, 1), Rule().size(x), Rule().wave.__name__


def results_are_new_objects():
    return math.nan in [sum([], math.nan), math.nextafter(math.nan, 0, steps=0)]
