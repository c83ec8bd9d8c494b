from decimal import Decimal, getcontext, localcontext


def rounded(n: int):  # failed: rounded(n=
    with localcontext() as local:
        local.prec = 2
        assert n < 0 or Decimal(n) + 0 == n


def add_nothing(n: int):  # verified
    if 0 < n < 1000:
        assert Decimal(n) + 0 == n and getcontext().prec == 28
