"""Names that cross scopes. The file is resolved, and never run."""

total = 0


def counter(start: int) -> object:
    global total
    total = count = start

    def middle() -> object:
        def step() -> int:
            nonlocal count
            count += 1
            return count + total

        return step

    return middle


def through_a_class(size: int) -> type:
    class Box:
        size = 1

        def measure(self, __unit: int) -> tuple[int, str]:
            return size * __unit, super().__repr__()

    return Box


def comprehensions(rows: list[list[int]]) -> object:
    doubled = [last := cell * 2 for row in rows for cell in row]
    return doubled, (item + last for item in doubled)
