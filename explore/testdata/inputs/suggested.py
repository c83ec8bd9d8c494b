def by_doctest(words):  # verified # words: list[str] (not annotated)
    """
    >>> by_doctest(["a"])
    1
    >>> by_doctest(3)
    Traceback (most recent call last):
    TypeError: object of type 'int' has no len()
    """
    return len(words)


def by_caller(key):  # failed: by_caller(key='')
    return key[0]


def by_second_caller(x):  # failed: by_second_caller(x=float('nan'))
    assert x == x


def _callers():
    return by_caller("k"), by_second_caller(1), by_second_caller(-1.5)


def by_sphinx(a, b):  # verified # a: str (not annotated) # b: list[float] (not annotated)
    """
    :param string a: the first
    :type b: list[float]
    """


def by_google(a, b):  # verified # a: float (not annotated) # b: int (not annotated)
    """
    Args:
        a (float, optional): the first
        b (anything at all): the second
    """


def by_numpy(a):  # verified # a: str | bytes (not annotated)
    """
    Parameters
    ----------
    a : str or bytes
    """
