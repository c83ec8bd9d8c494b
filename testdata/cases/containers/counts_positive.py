# function: tally
# expect: verified
# about: a loop that fills a dict, for every length
def tally(xs: list[int], k: int) -> None:
    counts: dict[int, int] = {}
    for x in xs:
        counts[x] = counts.get(x, 0) + 1
    assert len(counts) <= len(xs)
    assert counts.get(k, 1) >= 1
