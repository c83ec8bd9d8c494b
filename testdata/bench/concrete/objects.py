# flags: --script --prove=false
# expect: verified
# about: construction, attributes and method calls
class Point:
    def __init__(self, x: int, y: int) -> None:
        self.x = x
        self.y = y

    def moved(self, by: "Point") -> "Point":
        return Point(self.x + by.x, self.y + by.y)

    def distance(self) -> int:
        return abs(self.x) + abs(self.y)


def walk(steps: int) -> int:
    here, step, farthest = Point(0, 0), Point(1, -2), 0
    for _ in range(steps):
        here = here.moved(step)
        farthest = max(farthest, here.distance())
    return farthest


assert walk(500_000) == 1_500_000
