"""Strategies, and the ways to combine them."""

from __future__ import annotations

from _pinaka.native.core import assume, is_opaque, not_modelled
from _pinaka.native.testing import draw_from
from _testing import derives, pick, run
from _testing.sharing import share
from _testing.writing import record, remember_call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Domain = tuple[Any, ...]


class SearchStrategy:
    """The values of a strategy with a domain are immutable, and the machine can make any number of them at once.

    So a collection of them has a symbolic size. The items of any other are drawn one by one, on a path for each size.
    """

    def __init__(self, draw: Callable[[], Any], domain: Domain | None = None) -> None:
        self.draw, self.domain = draw, domain

    def __class_getitem__(cls, item: object) -> Any:
        return cls

    def map(self, pack: Callable[[Any], Any]) -> SearchStrategy:
        return builds(pack, self)

    def flatmap(self, expand: Callable[[Any], Any]) -> SearchStrategy:
        return SearchStrategy(lambda: drawn(expand(self.draw())))

    def filter(self, condition: Callable[[Any], object]) -> SearchStrategy:
        def draw() -> Any:
            value = self.draw()
            assume(condition(value))
            return value

        return SearchStrategy(draw)

    def __or__(self, other: SearchStrategy) -> SearchStrategy:
        return one_of(self, other)


# The types that have a strategy of the user's, each with that or with a function that gives it.
registered: list[tuple[Any, Any]] = []


def drawn(strategy: Any) -> Any:
    if is_opaque(strategy) or not isinstance(strategy, SearchStrategy):
        not_modelled("drawing from what is no known strategy")
    return strategy.draw()


def domain_of(strategy: Any) -> Domain | None:
    return None if is_opaque(strategy) or not isinstance(strategy, SearchStrategy) else strategy.domain


def of_domain(*domain: object) -> SearchStrategy:
    return SearchStrategy(lambda: draw_from(domain), domain)


def unmodelled(what: str) -> SearchStrategy:
    """It cuts only the paths that draw from it."""
    return SearchStrategy(lambda: not_modelled(what))


def invalid(name: str) -> SearchStrategy:
    return unmodelled(f"{name}() with these arguments")


def nothing() -> SearchStrategy:
    return SearchStrategy(lambda: assume(False))


def _constants(values: Any) -> Domain | None:
    """During a test a value may be symbolic, which a concrete run could not tell."""
    if run.has_begun or any([is_opaque(value) or type(value) not in (int, bool, str, type(None)) for value in values]):
        return None
    return ("union", *[("constant", value) for value in values])


def just(value: object) -> SearchStrategy:
    return SearchStrategy(lambda: share("the value of just", value), _constants((value,)))


def none() -> SearchStrategy:
    return SearchStrategy(lambda: None, ("constant", None))


def ordered(elements: Any) -> Any:
    """Returns the items of a collection that has an order, or None."""
    if isinstance(elements, range):
        return elements
    if isinstance(elements, list | tuple | str | bytes) or derives(elements, "enum", "Enum"):
        return tuple(elements)
    return None


def sampled_from(elements: Any) -> SearchStrategy:
    values = ordered(elements)
    if not values or derives(elements, "enum", "Flag"):
        return invalid("sampled_from")
    if isinstance(values, range):
        steps = of_domain("int", 0, len(values) - 1)
        return SearchStrategy(lambda: values.start + values.step * steps.draw())
    return SearchStrategy(lambda: share("an item of sampled_from", values[pick(len(values))]), _constants(values))


def one_of(*args: Any) -> SearchStrategy:
    options = tuple(args[0]) if len(args) == 1 and not isinstance(args[0], SearchStrategy) else args
    if not options:
        return nothing()
    domains = [domain_of(option) for option in options]
    domain = ("union", *domains) if all(domains) else None
    return SearchStrategy(lambda: drawn(options[pick(len(options))]), domain)


def tuples(*args: Any) -> SearchStrategy:
    domains = [domain_of(part) for part in args]
    return SearchStrategy(lambda: tuple([drawn(part) for part in args]), ("tuple", *domains) if all(domains) else None)


def builds(target: Any, /, *args: Any, **keywords: Any) -> SearchStrategy:
    def draw() -> Any:
        values = [drawn(part) for part in args]
        named = {name: drawn(part) for name, part in keywords.items()}
        result = target(*values, **named)
        remember_call(result, target, values, named)
        return result

    return SearchStrategy(draw)


def deferred(definition: Callable[[], Any]) -> SearchStrategy:
    return SearchStrategy(lambda: drawn(definition()))


def recursive(base: Any, extend: Any, *, min_leaves: int | None = None, max_leaves: int = 100) -> SearchStrategy:
    """A value has at most max_leaves leaves, and about as many levels as their number has bits."""
    if min_leaves is not None:
        return invalid("recursive")

    def draw() -> Any:
        leaves = 0

        def leaf() -> Any:
            nonlocal leaves
            leaves += 1
            assume(leaves <= max_leaves)
            return drawn(base)

        def within(levels: int) -> SearchStrategy:
            return SearchStrategy(lambda: drawn(extend(within(levels - 1))) if levels and pick(2) else leaf())

        return within(max_leaves.bit_length() + 1).draw()

    return SearchStrategy(draw)


def composite(function: Any) -> Any:
    from functools import wraps

    if isinstance(function, staticmethod | classmethod):
        not_modelled("a composite strategy that is a method")

    @wraps(function)
    def define(*args: object, **keywords: object) -> SearchStrategy:
        return SearchStrategy(lambda: function(_draw, *args, **keywords))

    define._is_composite = True  # type: ignore[attr-defined]
    return define


def _draw(strategy: Any, label: object = None) -> Any:
    return drawn(strategy)


class DataObject:
    def draw(self, strategy: Any, label: object = None) -> Any:
        value = drawn(strategy)
        record("shown", "", value)
        return value


def data() -> SearchStrategy:
    return SearchStrategy(DataObject)
