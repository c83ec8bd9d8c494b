class Calculator:
    def do_add(self, n: int) -> int:
        return n + 1

    def do_double(self, n: int) -> int:
        return n * 2

    def do_divide(self, n: int) -> int:
        return 1 // (n - 12345)


def one_of_a_few(op: str, n: int):  # verified
    if op in ("add", "double"):
        return getattr(Calculator(), "do_" + op)(n)


def one_of_them_fails(op: str, n: int):  # failed: op='divide', n=12345
    if op in ("add", "double", "divide"):
        return getattr(Calculator(), "do_" + op)(n)


def one_is_missing(op: str):  # failed: op='doubly'
    if op in ("add", "double", "doubly"):
        return getattr(Calculator(), "do_" + op)


def any_name(op: str):  # unknown: a symbolic attribute name
    return getattr(Calculator(), op, None)
