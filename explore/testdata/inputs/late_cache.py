"""A cache that an import within a function makes outlives that call."""


def first_miss(n: int) -> None:  # unknown: depends on earlier calls
    from late_cache_home import double

    double(n)
    assert double.cache_info().misses == 1
