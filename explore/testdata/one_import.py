# Each function leaves something behind that must not reach the next one.
import unmodelled

LIMIT = unmodelled.limit()
SEEN = []


class Shape:
    def __init__(self, size: int):
        self.size = size

    def area(self) -> int:
        return 1


def sign(x: int) -> int:
    """pre: x < 0"""
    if x > 0:
        return 1
    return -1


def clamp(x: int) -> int:
    def floor(y):
        if y < 0:
            return 0
        return y

    return floor(x * x) if x > 0 else 0


def describe(x: int) -> int:
    if x != x:
        return 0
    return 1


DESCRIBED = describe(1)


def remember(x: int) -> None:
    SEEN.append(x)
    assert len(SEEN) == 1


def recall(x: float) -> None:
    global SEEN
    assert not SEEN
    SEEN = [x]


def subclass(x: str) -> int:
    class Flat(Shape):
        def area(self) -> int:
            return 0

        def __repr__(self) -> str:
            return "flat"

    return Flat(len(x)).area()


def measure(shape: Shape) -> int:
    return 1 // shape.area()


def intercept(x: list[int]) -> int:
    Shape.__setattr__ = lambda self, name, value: None
    return hasattr(Shape(0), "size") // 1


def imports_late(x: "Optional[int]", y) -> int:
    import collections

    return collections.Counter([y])[y] // x


def uses_opaque(x: int) -> int:
    return x + LIMIT


def calls_others(x: int) -> int:
    return clamp(-1) + describe(x)
