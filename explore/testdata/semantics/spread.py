def _parts(first, second=5, /, *rest, scale=1, **more):
    return first, second, rest, scale, more


def _clash(first, *rest):
    return first, rest


def _lazily(*items):
    yield from items


def spread_into_a_star(xs: list[int]):
    return _parts(*xs), _parts(0, *xs, scale=2, first=3), list(_lazily(*xs))


def spread_beside_a_keyword(xs: list[int]):
    return _clash(*xs, first=1)


def spread_into_a_builtin(xs: list[int]):
    return max(*xs, 0, -1)
