# function: total
# expect: failed AssertionError
# witness: total(3)
# about: a failure in every order of a set is reported
def total(n: int) -> None:
    size = 0
    for word in {"a", "bb", "ccc"}:
        size += len(word)
    assert size != 2 * n
