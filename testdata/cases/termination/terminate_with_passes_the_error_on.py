# function: depth
# command: terminate
# expect: failed NonTermination
# about: a context manager might keep the RecursionError, but this one does not
class Section:
    def __enter__(self) -> None:
        pass

    def __exit__(self, *details: object) -> None:
        pass


def depth(n: int) -> int:
    with Section():
        return depth(n + 1)
