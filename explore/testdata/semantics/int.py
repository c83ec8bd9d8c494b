def add_subtract_multiply(a: int, b: int):
    """
    try: 2**63 - 1, 1
    try: -(2**63), -1
    try: 2**32, 2**31
    try: 10**30, -(10**30)
    """
    return a + b, a - b, a * b, -a, +a, ~a, abs(a)


def divide(a: int, b: int):
    """
    try: -(2**63), -1
    try: -7, 2
    try: 7, -2
    try: -(10**30), 7
    try: 1, 0
    """
    return a // b, a % b


def power(a: int, b: int):
    """
    try: -1, 101
    try: 2, 64
    """
    return a ** abs(b)


def shift(a: int, b: int):
    """
    try: 1, 63
    try: -5, 70
    """
    return a << b, a >> b


def bitwise(a: int, b: int):
    """try: -(2**70) - 3, 2**65 + 9"""
    return a & b, a | b, a ^ b, a & 0xF0, a | 5, a.bit_length(), a.bit_count()


def order(a: int, b: int):
    """try: 2**64, 2**64"""
    return a < b, a <= b, a == b, a != b, a > b, a >= b, not a, bool(b), 0 <= a < b


def bools(p: bool, q: bool, n: int):
    return p & q, p | q, p ^ q, p + q, p * n, -p, p == n, p is q, p and n, q or n, p & n, int(p)


def with_none(a: int | None, b: int):
    return a is None, a == b, a + b


def small_identity(a: int, b: int):
    return a is b
