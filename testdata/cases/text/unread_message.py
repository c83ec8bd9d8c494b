# function: f
# expect: verified
# about: a message that nobody reads takes no loop
def f(grid: list[list[int]], names: dict[str, int], x: float, text: str) -> None:
    print(grid, names)
    if not text:
        raise ValueError(f"{grid} {names} {x:.2f} {text!r} {len(grid):>4}" + "%d" % len(text))
