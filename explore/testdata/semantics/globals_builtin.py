_LIMIT = 3


def _on_even(n):
    return n // 2


def _on_odd(n):
    return 3 * n + 1


def dispatched(n: int):
    return globals()["_on_odd" if n % 2 else "_on_even"](n)


def looked_up(n: int):
    names = globals()
    return "_LIMIT" in names, "len" in names, "n" in names, names.get("_absent", n), names["_LIMIT" if n > 0 else "len"]
