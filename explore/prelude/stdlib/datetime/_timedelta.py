"""timedelta, as a count of microseconds."""

from __future__ import annotations

from _pinaka.native.classes import set_own_field
from _pinaka.native.core import allocate, plain
from _pinaka.native.numbers import whole_part
from _pinaka.operators import choose
from _pinaka.values import class_name, copied, order_by, padded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, ClassVar

SECOND = 1_000_000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR
_LEAST = -999_999_999 * DAY
_LIMIT = 1_000_000_000 * DAY


def span(micros: int, cls: type | None = None) -> timedelta:
    """The timedelta of so many microseconds."""
    if (micros < _LEAST) | (micros >= _LIMIT):
        raise OverflowError("days must have magnitude <= 999999999")
    self: timedelta = allocate(timedelta if cls is None else cls)
    set_own_field(self, "_micros", micros)
    return self


def _nearest_quotient(top: int, bottom: int) -> int:
    """Ties go to the even neighbour."""
    if bottom < 0:
        top, bottom = -top, -bottom
    whole = top // bottom
    return whole + (2 * (top % bottom) + whole % 2 > bottom)


def _total(amounts: tuple[tuple[Any, int], ...]) -> int:
    """Whole microseconds add up exactly. Fractions of one add up as floats, and are rounded once."""
    total, fractions = 0, None
    for amount, unit in amounts:
        if isinstance(amount, int):
            total += plain(amount) * unit
        elif isinstance(amount, float):
            total += int(plain(amount)) * unit
            micros = (plain(amount) - whole_part(plain(amount))) * unit
            total += int(micros)
            fraction = micros - whole_part(micros)
            fractions = fraction if fractions is None else fractions + fraction
        else:
            raise TypeError(f"unsupported type for timedelta component: {type(amount).__name__}")
    if fractions is None:
        return total
    nearest = round(fractions)
    is_wrong_tie = (abs(fractions - nearest) == 0.5) & (total % 2 == 1)
    return total + nearest + choose(is_wrong_tie, choose(fractions > nearest, 1, -1), 0)  # type: ignore[no-any-return]


def _compared(self: timedelta, other: object, _: bool) -> Any:
    return (self._micros, other._micros) if isinstance(other, timedelta) else NotImplemented


def _reflected(method: Callable[[Any, Any], Any]) -> Any:
    return lambda self, other: method(other, self) if isinstance(other, timedelta) else NotImplemented


def _arguments(micros: int) -> str:
    parts = ("days", micros // DAY), ("seconds", micros // SECOND % 86_400), ("microseconds", micros % SECOND)
    return ", ".join([f"{name}={amount}" for name, amount in parts if amount]) or "0"


# pinaka: in-c immutable as-input cached-by=_micros
class timedelta:
    __module__ = "datetime"
    __slots__ = ("_micros",)
    _micros: int
    min: ClassVar[timedelta]
    max: ClassVar[timedelta]
    resolution: ClassVar[timedelta]

    def __new__(
        cls,
        days: float = 0,
        seconds: float = 0,
        microseconds: float = 0,
        milliseconds: float = 0,
        minutes: float = 0,
        hours: float = 0,
        weeks: float = 0,
    ) -> Any:
        small = (microseconds, 1), (milliseconds, 1000), (seconds, SECOND)
        return span(_total((*small, (minutes, MINUTE), (hours, HOUR), (days, DAY), (weeks, 7 * DAY))), cls)

    @staticmethod
    def _input_parts() -> Any:
        return (
            ("_micros", "$.days", range(_LEAST, _LIMIT, DAY), range(-3 * DAY, 400 * DAY, DAY)),
            ("_micros", "$.seconds", range(0, DAY, SECOND)),
            ("_micros", "$.microseconds", range(SECOND), range(1)),
        )

    @staticmethod
    def _input_text(name_of: Callable[[type], str], micros: str) -> str:
        return f"{name_of(timedelta)}({_arguments(int(micros))})"

    def _seen_parts(self) -> dict[str, Any]:
        return {"days": self.days, "seconds": self.seconds, "microseconds": self.microseconds}

    @property
    def days(self) -> int:
        return self._micros // DAY

    @property
    def seconds(self) -> int:
        return self._micros // SECOND % 86_400

    @property
    def microseconds(self) -> int:
        return self._micros % SECOND

    def total_seconds(self) -> float:
        return self._micros / SECOND

    __eq__, __ne__, __lt__, __le__, __gt__, __ge__ = order_by(_compared)
    __copy__ = __deepcopy__ = copied

    def __hash__(self) -> int:
        return hash((self._micros // DAY, self._micros // SECOND % 86_400, self._micros % SECOND))

    def __bool__(self) -> bool:
        return self._micros != 0

    def __neg__(self) -> timedelta:
        return span(-self._micros)

    def __pos__(self) -> timedelta:
        return span(self._micros)

    def __abs__(self) -> timedelta:
        return span(abs(self._micros))

    def __add__(self, other: object, /) -> Any:
        return span(self._micros + other._micros) if isinstance(other, timedelta) else NotImplemented

    def __sub__(self, other: object, /) -> Any:
        return span(self._micros - other._micros) if isinstance(other, timedelta) else NotImplemented

    def __mul__(self, other: object, /) -> Any:
        if isinstance(other, int):
            return span(self._micros * plain(other))
        if isinstance(other, float):
            top, bottom = other.as_integer_ratio()
            return span(_nearest_quotient(self._micros * top, bottom))
        return NotImplemented

    __radd__, __rmul__ = __add__, __mul__

    def __truediv__(self, other: object, /) -> Any:
        if isinstance(other, timedelta):
            return self._micros / other._micros
        if isinstance(other, int):
            return span(_nearest_quotient(self._micros, plain(other)))
        if isinstance(other, float):
            top, bottom = other.as_integer_ratio()
            return span(_nearest_quotient(self._micros * bottom, top))
        return NotImplemented

    def __floordiv__(self, other: object, /) -> Any:
        if isinstance(other, timedelta):
            return self._micros // other._micros
        return span(self._micros // plain(other)) if isinstance(other, int) else NotImplemented

    def __mod__(self, other: object, /) -> Any:
        return span(self._micros % other._micros) if isinstance(other, timedelta) else NotImplemented

    def __divmod__(self, other: object, /) -> Any:
        if not isinstance(other, timedelta):
            return NotImplemented
        return self._micros // other._micros, span(self._micros % other._micros)

    __rsub__, __rtruediv__, __rfloordiv__ = _reflected(__sub__), _reflected(__truediv__), _reflected(__floordiv__)
    __rmod__, __rdivmod__ = _reflected(__mod__), _reflected(__divmod__)

    def __repr__(self) -> str:
        return f"{class_name(self)}({_arguments(self._micros)})"

    def __str__(self) -> str:
        days, rest = self._micros // DAY, self._micros % DAY
        text = f"{rest // HOUR}:{padded(rest // MINUTE % 60, 2)}:{padded(rest // SECOND % 60, 2)}"
        text += choose(rest % SECOND != 0, "." + padded(rest % SECOND, 6), "")
        return f"{days} day{choose(abs(days) == 1, '', 's')}, {text}" if days else text


timedelta.min, timedelta.max, timedelta.resolution = span(_LEAST), span(_LIMIT - 1), span(1)
