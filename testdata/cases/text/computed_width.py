# function: f
# expect: verified
# about: a width that is computed, within a bound
def f(text: str, width: int) -> None:
    if 0 < width <= 12:
        assert len(f"{text:>{width}}") == max(len(text), width)
