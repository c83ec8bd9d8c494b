"""A model of the averages and spreads in statistics, on ints and floats. Each rounds only once."""

# pinaka-file: interruptible

from __future__ import annotations

from _pinaka.native.core import not_modelled
from _pinaka.native.imports import take_from_source
from _pinaka.native.numbers import integer_root, is_finite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

take_from_source(
    "NormalDist correlation covariance geometric_mean harmonic_mean linear_regression median_grouped quantiles"
)


class StatisticsError(ValueError):
    pass


def _as_integers(data: Iterable[Any], least: int) -> tuple[list[int], int, bool]:
    """The data as multiples of 1 / scale, that scale, and whether any was a float."""
    ratios, scale, inexact = [], 1, False
    for x in data:
        if type(x) is float and is_finite(x):
            inexact = True
        elif type(x) is not int:
            not_modelled("statistics of anything but ints and finite floats")
        ratios.append(x.as_integer_ratio())
        scale = max(scale, ratios[-1][1])
    if len(ratios) < least:
        raise StatisticsError("too few data points")
    return [top * (scale // bottom) for top, bottom in ratios], scale, inexact


def _quotient(top: int, bottom: int, inexact: bool) -> float:
    return top / bottom if inexact or top % bottom != 0 else top // bottom


def mean(data: Iterable[float]) -> float:
    values, scale, inexact = _as_integers(data, 1)
    return _quotient(sum(values), scale * len(values), inexact)


def fmean(data: Iterable[float], weights: object = None) -> float:
    from math import fsum

    if weights is not None:
        not_modelled("statistics.fmean with weights")
    values = list(data)
    if not values:
        raise StatisticsError("fmean requires at least one data point")
    return fsum(values) / len(values)


def _spread(data: Iterable[float], centre: object, lost: int) -> tuple[int, int, bool]:
    """The variance as a fraction, with so many degrees of freedom lost."""
    if centre is not None:
        not_modelled("a spread around a given mean")
    values, scale, inexact = _as_integers(data, 1 + lost)
    n = len(values)
    squares = n * sum([x * x for x in values]) - sum(values) ** 2
    return squares, n * (n - lost) * scale * scale, inexact


def _deviation(top: int, bottom: int, _: bool) -> float:
    """An integer root with bits to spare, made odd if inexact, rounds as the true root does."""
    shift = max(0, 64 + bottom.bit_length() - top.bit_length() // 2)
    scaled = top << 2 * shift
    root = integer_root(scaled // bottom)
    return (root | (root * root * bottom != scaled)) / (1 << shift)


def variance(data: Iterable[float], xbar: object = None) -> float:
    return _quotient(*_spread(data, xbar, 1))


def pvariance(data: Iterable[float], mu: object = None) -> float:
    return _quotient(*_spread(data, mu, 0))


def stdev(data: Iterable[float], xbar: object = None) -> float:
    return _deviation(*_spread(data, xbar, 1))


def pstdev(data: Iterable[float], mu: object = None) -> float:
    return _deviation(*_spread(data, mu, 0))


def _ordered(data: Iterable[Any]) -> list[Any]:
    values = sorted(data)
    if not values:
        raise StatisticsError("no median for empty data")
    return values


def median(data: Iterable[Any]) -> Any:
    values = _ordered(data)
    half = len(values) // 2
    return values[half] if len(values) % 2 == 1 else (values[half - 1] + values[half]) / 2


def median_low(data: Iterable[Any]) -> Any:
    values = _ordered(data)
    return values[(len(values) - 1) // 2]


def median_high(data: Iterable[Any]) -> Any:
    values = _ordered(data)
    return values[len(values) // 2]


def multimode(data: Iterable[Any]) -> list[Any]:
    counts: dict[Any, int] = {}
    for x in data:
        counts[x] = counts.get(x, 0) + 1
    most = max(counts.values(), default=0)
    return [x for x, count in counts.items() if count == most]


def mode(data: Iterable[Any]) -> Any:
    modes = multimode(data)
    if not modes:
        raise StatisticsError("no mode for empty data")
    return modes[0]
