from decimal import Decimal, getcontext as context


def configure():
    context().rounding = "ROUND_UP"


def add_nothing(n: int):  # unknown: the decimal context may have been changed by configure at line 5
    if 0 < n < 1000:
        assert Decimal(n) + 0 == n
