import deal
import icontract

limit = 5
positive = deal.post(lambda r: r > 0)


@deal.ensure(lambda _: _.result == _.type)
def named_like_type(type: int):  # verified
    return type


@deal.post(lambda r: r >= 0)
def named_like_str(str: str):  # verified
    return len(str)


@icontract.require(lambda limit: 5 <= limit <= 6)
@icontract.ensure(lambda result: result == limit)
def named_like_a_global(limit: int):  # failed: named_like_a_global(6)
    return limit


@positive
def stored_contract(x: int):  # failed: stored_contract(0)
    return x


def enclosing_in_a_docstring(n: int):  # unknown
    def inner(i):
        """pre: i <= n"""
        return i

    return inner(n)


def enclosing_in_a_decorator(n: int):  # verified
    @icontract.require(lambda i: i <= n)
    def inner(i):
        return i

    return inner(n)


def negated(function):  # verified
    return lambda x: -function(x)


@negated
@deal.post(lambda r: r >= 0)
def under_a_wrapper(x: int):  # verified
    return abs(x)


def continued(x: int):  # failed: continued(x=10)
    """
    pre: x >= 0
    post: _ >= 0
          and _ < 10
    """
    return x
