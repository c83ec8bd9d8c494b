"""pytest.approx, of numbers and of flat sequences and dicts."""

from __future__ import annotations

from _pinaka.native.core import not_modelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_INFINITY = float("inf")


def _is_number(value: object) -> bool:
    """Tells a number from what is compared exactly."""
    if value is None or type(value) in (str, bytes):
        return False
    if type(value) not in (int, float, complex) and type(value).__module__ not in ("decimal", "fractions"):
        not_modelled(f"pytest.approx with a {type(value).__name__}")
    return True


class Approximately:
    def __init__(self, expected: Any, relative: Any, absolute: Any, nan_ok: bool) -> None:
        for tolerance in (relative, absolute):
            if tolerance is not None and not tolerance >= 0:
                not_modelled("a negative tolerance")
        self.expected, self.rel, self.abs, self.nan_ok = expected, relative, absolute, nan_ok

    def __eq__(self, actual: Any) -> bool:
        expected = self.expected
        if type(expected) is dict:
            if type(actual) is not dict:
                not_modelled(f"pytest.approx of a dict with a {type(actual).__name__}")
            return actual.keys() == expected.keys() and all(
                [self._near(actual[key], expected[key]) for key in expected]
            )
        if isinstance(expected, list | tuple):
            if not isinstance(actual, list | tuple):
                not_modelled(f"pytest.approx of a sequence with a {type(actual).__name__}")
            return len(actual) == len(expected) and all(map(self._near, actual, expected))
        return self._near(actual, expected)

    def _near(self, actual: Any, expected: Any) -> bool:
        are_numbers = _is_number(expected) and _is_number(actual)
        if actual == expected:
            return True
        if not are_numbers:
            return False
        size = abs(expected)
        if size != size:
            return self.nan_ok and abs(actual) != abs(actual)
        return bool(size != _INFINITY and abs(expected - actual) <= self._tolerance(size))

    def _tolerance(self, size: Any) -> Any:
        if self.rel is None and self.abs is not None:
            return self.abs
        number = type(size) if type(size).__module__ == "decimal" else float
        relative = number("1e-6") if self.rel is None else self.rel
        return max(relative * size, number("1e-12") if self.abs is None else self.abs)

    __hash__ = None  # type: ignore[assignment]

    def __bool__(self) -> bool:
        raise AssertionError("approx() is not supported in a boolean context")

    def __repr__(self) -> str:
        not_modelled("the text of pytest.approx")


def approx(expected: Any, rel: Any = None, abs: Any = None, nan_ok: bool = False) -> Approximately:
    return Approximately(expected, rel, abs, nan_ok)
