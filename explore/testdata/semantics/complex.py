import cmath


def _parts(*numbers):
    return [(z.real, z.imag) for z in numbers]


def arithmetic(a: float, b: float, c: float):
    z, w = complex(a, b), c + 2j
    return _parts(z + w, z - w, z * w, -z, +z, z.conjugate(), 1 - z, 2.5 * z, complex(z, w))


def divide(a: float, b: float):
    """try: 0.0, -0.0"""
    return _parts((3 - 4j) / complex(a, b), 1 / complex(a, b))


def modulus(a: float, b: float):
    """try: 1.5e308, 1.5e308"""
    return abs(complex(a, b))


def powers():
    bases, exponents = [0j, 1 + 2j, -0.5j, 1e200 + 1j], [0, 2, -3, 0.5, 101]
    every = [_outcome(lambda: _parts(z**n), ()) for z in bases for n in exponents]
    return every, _parts((1 + 2j) ** (3 - 1j), 2**1j), _outcome(lambda: 0j**1j, ())


def compare(a: float, n: int):
    z = complex(a, 0)
    return z == n, n != z, z == a, z == a + 1j, bool(z), z == "a", _outcome(lambda: z < z, ())


def parse():
    texts = ["1+2j", " ( -J ) ", "1e-3-1e+2j", "infj", "2", "1_0+j", "", "1 +2j", "j1", "1+2", "1++2j", "(1"]
    return [_outcome(lambda: _parts(complex(text)), ()) for text in texts]


def shown():
    numbers = 1 + 2j, -1.5j, 2j, 0j, complex(1e20, -0.0), complex(float("inf"), float("nan"))
    return [str(z) for z in numbers], [hash(z) for z in numbers[:-1]]


def functions(a: float, b: float):
    """
    only
    try: -4.0, 0.0
    try: -4.0, -0.0
    try: 0.3, -7.0
    try: 0.0, -0.0
    """
    z = complex(a, b)
    tests = cmath.isnan(z), cmath.isinf(z), cmath.isfinite(a)
    return _parts(cmath.sqrt(z), cmath.exp(z), cmath.rect(a, b), cmath.sqrt(a)), cmath.polar(z), tests
