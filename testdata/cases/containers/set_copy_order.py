# function: same
# expect: unknown
# about: two equal sets of any size need not agree on their first item
def same(s: set[int]) -> None:
    if len(s) == 2:
        assert next(iter(s)) == next(iter(set(s)))
