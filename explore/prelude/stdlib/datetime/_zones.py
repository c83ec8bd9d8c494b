"""tzinfo and timezone, and what time and datetime ask of them."""

from __future__ import annotations

from _pinaka.native.classes import set_own_field
from _pinaka.native.core import MISSING, allocate
from _pinaka.operators import choose
from _pinaka.values import copied, padded

from ._timedelta import DAY, HOUR, MINUTE, SECOND, span, timedelta

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, ClassVar


def _is_datetime(value: object) -> bool:
    from ._datetime import datetime

    return isinstance(value, datetime)


def _check_own(zone: tzinfo, moment: Any) -> None:
    if not _is_datetime(moment):
        raise TypeError("fromutc: argument must be a datetime")
    if moment._tzinfo is not zone:
        raise ValueError("fromutc: dt.tzinfo is not self")


def _required(offset: int | None) -> int:
    if offset is None:
        raise ValueError("fromutc: non-None utcoffset() and dst() results required")
    return offset


# pinaka: in-c stateless as-input
class tzinfo:
    __module__ = "datetime"
    __slots__ = ()

    @staticmethod
    def _input_parts() -> Any:
        return timezone

    def utcoffset(self, moment: Any, /) -> Any:
        raise NotImplementedError("a tzinfo subclass must implement utcoffset()")

    def dst(self, moment: Any, /) -> Any:
        raise NotImplementedError("a tzinfo subclass must implement dst()")

    def tzname(self, moment: Any, /) -> Any:
        raise NotImplementedError("a tzinfo subclass must implement tzname()")

    def fromutc(self, moment: Any, /) -> Any:
        _check_own(self, moment)
        offset = _required(offset_of(self, moment))
        standard = moment._moved(offset - _required(saving_of(self, moment)))
        saving = _required(saving_of(self, standard))
        return standard._moved(saving) if saving else standard


def _check_offset(micros: int) -> int:
    if (micros <= -DAY) | (micros >= DAY):
        raise ValueError("offset must be a timedelta strictly between -timedelta(hours=24) and timedelta(hours=24)")
    return micros


def _check_moment(moment: object) -> None:
    if moment is not None and not _is_datetime(moment):
        raise TypeError("argument must be a datetime instance or None")


def _fixed_zone(offset: int, is_named: bool, name: str) -> timezone:
    self: timezone = allocate(timezone)
    set_own_field(self, "_offset", offset)
    set_own_field(self, "_is_named", is_named)
    set_own_field(self, "_name", name)
    return self


# pinaka: in-c immutable as-input cached-by=_offset
class timezone(tzinfo):
    __module__ = "datetime"
    __slots__ = ("_is_named", "_name", "_offset")
    _offset: int
    _is_named: bool
    _name: str
    utc: ClassVar[timezone]
    min: ClassVar[timezone]
    max: ClassVar[timezone]

    def __new__(cls, offset: timedelta, name: str = MISSING) -> Any:
        if not isinstance(offset, timedelta):
            raise TypeError("timezone() argument 1 must be datetime.timedelta")
        if name is MISSING:
            return _fixed_zone(_check_offset(offset._micros), False, "") if offset._micros else timezone.utc
        if not isinstance(name, str):
            raise TypeError("timezone() argument 2 must be str")
        return _fixed_zone(_check_offset(offset._micros), True, name)

    def __init_subclass__(cls) -> None:
        raise TypeError("type 'datetime.timezone' is not an acceptable base type")

    @staticmethod
    def _input_parts() -> Any:
        in_micros = "($.utcoffset(None) // __import__('datetime').timedelta.resolution)"
        return (
            "a time zone is explored as a fixed offset, or as a tzinfo of the loaded source",
            ("_offset", in_micros, range(1 - DAY, DAY), range(-8 * HOUR, 9 * HOUR, 4 * HOUR)),
            ("_is_named", "(len($.__getinitargs__()) == 2)", bool),
            ("_name", "$.tzname(None)", str),
        )

    @staticmethod
    def _input_text(name_of: Callable[[type], str], offset: str, is_named: str, name: str) -> str:
        if offset == "0" and is_named == "False":
            return name_of(timezone) + ".utc"
        micros = int(offset)
        amount = f"hours={micros // HOUR}" if micros % HOUR == 0 else f"microseconds={micros}"
        return f"{name_of(timezone)}({name_of(timedelta)}({amount}){', ' + name if is_named == 'True' else ''})"

    def _seen_parts(self) -> dict[str, Any]:
        return {"offset": span(self._offset), "name": self._name if self._is_named else None}

    def utcoffset(self, moment: Any, /) -> timedelta:
        _check_moment(moment)
        return span(self._offset)

    def dst(self, moment: Any, /) -> None:
        _check_moment(moment)

    def tzname(self, moment: Any, /) -> Any:
        _check_moment(moment)
        return choose(self._is_named, self._name, choose(self._offset == 0, "UTC", "UTC" + offset_text(self._offset)))

    def fromutc(self, moment: Any, /) -> Any:
        _check_own(self, moment)
        return moment._moved(self._offset)

    __copy__ = __deepcopy__ = copied

    def __getinitargs__(self) -> tuple[Any, ...]:
        return (span(self._offset), self._name) if self._is_named else (span(self._offset),)

    def __eq__(self, other: object, /) -> Any:
        return self._offset == other._offset if isinstance(other, timezone) else NotImplemented

    def __ne__(self, other: object, /) -> Any:
        return self._offset != other._offset if isinstance(other, timezone) else NotImplemented

    def __hash__(self) -> int:
        return hash(span(self._offset))

    def __str__(self) -> Any:
        return self.tzname(None)

    def __repr__(self) -> str:
        if self._is_named:
            return f"datetime.timezone({span(self._offset)!r}, {self._name!r})"
        return f"datetime.timezone({span(self._offset)!r})" if self._offset else "datetime.timezone.utc"


timezone.utc = _fixed_zone(0, False, "")
timezone.min, timezone.max = _fixed_zone(MINUTE - DAY, False, ""), _fixed_zone(DAY - MINUTE, False, "")


def checked_zone(zone: Any) -> Any:
    if zone is not None and not isinstance(zone, tzinfo):
        raise TypeError(f"tzinfo argument must be None or of a tzinfo subclass, not type '{type(zone).__name__}'")
    return zone


def _answered(offset: object) -> int | None:
    if offset is None:
        return None
    if not isinstance(offset, timedelta):
        raise TypeError("a tzinfo's offset must be None or a timedelta")
    return _check_offset(offset._micros)


def offset_of(zone: Any, moment: object) -> int | None:
    """What a zone adds to UTC, in microseconds. It is None for a naive value."""
    if zone is None:
        return None
    return zone._offset if type(zone) is timezone else _answered(zone.utcoffset(moment))


def saving_of(zone: Any, moment: object) -> int | None:
    return None if zone is None else _answered(zone.dst(moment))


def name_in(zone: Any, moment: object) -> str | None:
    name = None if zone is None else zone.tzname(moment)
    if name is not None and not isinstance(name, str):
        raise TypeError("tzinfo.tzname() must return None or a string")
    return name


def as_span(offset: int | None) -> timedelta | None:
    return None if offset is None else span(offset)


def offset_text(offset: int | None, colon: str = ":") -> str:
    if offset is None:
        return ""
    size = abs(offset)
    text: str = choose(offset < 0, "-", "+") + padded(size // HOUR, 2) + colon + padded(size // MINUTE % 60, 2)
    text += choose(size % MINUTE != 0, colon + padded(size // SECOND % 60, 2), "")
    text += choose(size % SECOND != 0, "." + padded(size % SECOND, 6), "")
    return text
