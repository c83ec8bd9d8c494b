def lazily_implied(xs: list[int]):  # verified
    """post: implies(len(xs) > 0, _ == xs[0]) and implies(xs, True, _ is None)"""
    return xs[0] if xs else None


def quantified(a: int, b: int):  # verified # pre: forall([a, b], lambda x: x > 0)
    """
    pre: forall([a, b], lambda x: x > 0)
    post: exists([_ == a, _ == b]) and forall([_])
    """
    return max(a, b)


def none_exists(a: int):  # failed: none_exists(a=3)
    """post: exists([a, _], lambda x: x != 3)"""
    return a


def in_a_block(n: int):  # verified # pre: n > 0 # pre: n < 9
    """
    pre::

        n > 0
        n < \
            9
    """
    assert 0 < n < 9


def changes_nothing(xs: list[int], x: float):  # verified
    """post[]: _ >= 0"""
    return len(xs)


def changes_an_argument(xs: list[int]):  # failed: changes_an_argument(xs=[])
    """post[]: True"""
    xs.append(0)


def changes_what_is_listed(a: list[int], b: list[int]):  # verified
    """post[a]: len(a) == len(__old__.a) + 1"""
    a.append(len(b))


class Box:
    def __init__(self, n: int):  # verified
        """post[]: self.n == n"""
        self.n = n

    def copy_from(self, other: "Box"):  # verified
        """post[self.n]: self.n == other.n"""
        self.n = other.n

    def swap(self, other: "Box"):  # failed: Box.swap(
        """post[self]:"""
        self.n, other.n = other.n, self.n


def in_a_doctest(n: int):  # failed: in_a_doctest(n=0)
    """
    >>> print(HELP)
    pre: n > 0
    """
    return 1 // n


def after_a_doctest(n: int):  # verified
    """
    >>> after_a_doctest(1)
    1

    pre: n > 0
    """
    return 1 // n


def in_other_sections(n: int, pre: bool):  # failed: in_other_sections(n=0
    """
    Args:
        pre: n > 0

    ```
    pre: n > 0
    ```

    Parameters
    ----------
    pre : bool

    Examples
    --------
    pre: n > 0
    """
    return 1 // n


def prose_precondition(n: int):  # unknown: cannot be read
    """pre: n must not be zero"""
    return 1 // n


def prose_postcondition(n: int):  # unknown: cannot be read
    """post: the result is positive"""
    return n


def fails_before_it(n: int):  # failed: fails_before_it(n=0)
    """post: the result is positive"""
    return 1 // n


def calls_it(n: int):  # verified
    return prose_postcondition(n)


def misspelt(n: int):  # unknown: cannot be read
    """psot: _ > 0"""
    return n


def misspelt_name(n: int):  # unknown
    """post: result > 0"""
    return 1


def listed_base(xs: list[int]):  # verified
    """raises: LookupError"""
    return xs[0]


def not_listed(xs: list[int]):  # failed: not_listed(xs=[0])
    """raises: LookupError"""
    return 1 // xs[0]


def assert_is_not_excused(n: int):  # failed: assert_is_not_excused(n=0)
    """raises: Exception"""
    assert n


def undefined_class(xs: list[int]):  # unknown
    """raises: MissingError"""
    return xs[0]


def sphinx(xs: list[int]):  # verified
    """
    :raises IndexError: if it is empty
    :raises: :exc:`ZeroDivisionError` if it starts with 0
    :raises MissingError: never
    """
    if len(xs) > 1:
        raise ValueError
    return 1 // xs[0]


def google(xs: list[int]):  # failed: google(xs=[0])
    """
    Raises:
        IndexError: If it is empty, unlike
            ZeroDivisionError.
    """
    return 1 // xs[0]


def numpy(xs: list[int]):  # verified
    """
    Raises
    ------
    IndexError, ZeroDivisionError
        If it is empty, or starts with 0.
    """
    return 1 // xs[0]


class Counter:
    """inv: self.n >= 0"""

    def __init__(self):
        self.n = 0

    def drop(self):  # failed: Counter.drop(Counter())
        self.n -= 1


class Heir(Counter):
    def reset(self):  # failed: Heir.reset(Heir())
        self.n = -1


class Described:
    """
    Attributes:
        inv: self.n >= 0
    """

    def drop(self):  # unknown: the invariant at line
        self.n = -1


def post_in_a_section(n: int):  # unknown: cannot be read
    """
    Returns:
        post: _ > 0
    """
    return n


def pre_in_a_section(n: int):  # unknown: cannot be read
    """
    Note:
        pre: n > 0
    """
    return 1 // n


def post_after_a_doctest(n: int):  # unknown: cannot be read
    """
    >>> post_after_a_doctest(1)
    1
    post: _ > 0
    """
    return n


def describes_its_result(n: int):  # verified
    """
    Returns:
        post: list[Box]
    """
    return []


def space_before_the_list(n: int):  # failed: space_before_the_list(n=0)
    """post [n]: _ > 0"""
    return n


def changes_a_row(table: tuple[list[int], list[int]], row: list[int]):  # verified
    """post[table]: True"""
    table[0].append(1)


def changes_through_a_row(table: tuple[list[int], list[int]], row: list[int]):  # verified
    """post[row]: True"""
    row.append(1)


def adopts_and_changes(table: list[list[int]], row: list[int]):  # failed: adopts_and_changes(table=[], row=[])
    """
    pre: not table
    post[table]: True
    """
    table.append(row)
    table[0].append(1)


def yields_any(n: int):  # failed: yields_any(n=0)
    """post: all(item > 0 for item in _)"""
    yield n


def yields_twice(n: int):  # verified
    """
    post: len(list(_)) == 2
    post: sum(_) == 2 * n
    """
    yield n
    yield n


class Scale:
    @staticmethod
    def of(n: int):
        """pre: n > 0"""


class Finer(Scale):
    @staticmethod
    def of(n: int):
        pass


def calls_a_static_override(n: int):  # failed: calls_a_static_override(n=0)
    Finer.of(n)


def meets_its_precondition(n: int):  # verified
    Finer.of(abs(n) + 1)
