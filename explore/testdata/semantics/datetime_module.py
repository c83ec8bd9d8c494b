import copy
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo


def _each(function, items):
    return [_outcome(function, (item,))[:2] for item in items]


def construct(year: int, month: int, day: int):
    """
    only
    try: 2024, 2, 29
    try: 2023, 2, 29
    try: 1900, 2, 29
    try: 1, 1, 1
    try: 9999, 12, 31
    try: 0, 1, 1
    try: 2020, 13, 1
    try: 2021, 1, 3
    try: 2000, 2**40, 1
    """
    d = date(year, month, day)
    return d.toordinal(), d.weekday(), d.isoweekday(), tuple(d.isocalendar()), d.isoformat(), d.ctime()


def from_ordinal(n: int):
    """
    only
    try: 0
    try: 1
    try: 730179
    try: 730180
    try: 730485
    try: 693655
    try: 3652059
    try: 3652060
    """
    d = date.fromordinal(n)
    return d.year, d.month, d.day, d.replace(day=1).toordinal()


def from_iso_calendar(year: int, week: int, day: int):
    """
    only
    try: 2020, 53, 7
    try: 2021, 53, 1
    try: 9999, 52, 6
    try: 2021, 1, 8
    """
    return date.fromisocalendar(year, week, day).toordinal()


def date_arithmetic(days: int, hours: int):
    """
    only
    try: 1, -1
    try: -366, 25
    try: 3000000, 0
    try: 10**9, 0
    """
    start, step = date(2024, 2, 28), timedelta(days, hours=hours)
    return (start + step).toordinal(), (start - step).toordinal(), (step + start - start).days, start + step < start


def spans(seconds: int, n: int):
    """
    only
    try: 90061, 2
    try: -1, -4
    try: 86400, 0
    try: 86400 * 999999999, 2
    """
    t = timedelta(seconds=seconds, microseconds=5)
    results = t * n, t / n, t // n, -t, abs(t), t % timedelta(hours=1), t - timedelta(1)
    return [(r.days, r.seconds, r.microseconds) for r in results], t // timedelta(minutes=1), str(t), bool(t)


def span_constants():
    amounts = [0.5e-6, 1.5e-6, -2.5e-6, 1.1, 1e20, float("nan"), float("inf"), "1", True]
    made = _each(lambda x: repr(timedelta(seconds=x, microseconds=1)), amounts)
    t = timedelta(1.5, 2, 3, 4, 5, 6, 7)
    mixed = repr(t * 0.1), repr(t / 0.3), t / timedelta(hours=1), t.total_seconds(), hash(t), repr(divmod(t, -t / 7))
    return made, mixed, _each(lambda x: repr(-x), [timedelta.min, timedelta.max, timedelta()])


def moments(minutes: int, offset: int):
    """
    only
    try: 0, 0
    try: 1500, -330
    try: -1, 60
    try: 1, 1440
    try: 5 * 10**9, 1
    """
    start = datetime(2023, 12, 31, 23, 30, tzinfo=UTC)
    moved = (start + timedelta(minutes=minutes)).astimezone(timezone(timedelta(minutes=offset)))
    return moved.isoformat(), moved.hour, moved > start, moved == start, (moved - start).days, moved.tzname()


def clocks(hour: int, microsecond: int):
    """
    only
    try: 0, 0
    try: 23, 1500
    try: 24, 0
    try: 1, 10**6
    """
    t = time(hour, 5).replace(microsecond=microsecond)
    moment = datetime.combine(date(2020, 5, 17), t)
    return str(t), t.isoformat("milliseconds"), t < time(12), str(moment), moment.time() == t, repr(moment)


def timestamps(seconds: int):
    """
    only
    try: 1700000000
    try: -1
    try: 253402300800
    try: 10**18
    try: 10**19
    """
    moment = datetime.fromtimestamp(seconds, UTC)
    return moment.toordinal(), moment.second, moment.timestamp()


def float_timestamps():
    return _each(lambda x: str(datetime.fromtimestamp(x, UTC)), [0.5, -1e-7, 1.0000005, -1.25, float("nan"), 1e300, "1"])


def mixed_operands():
    values = [date(2020, 1, 1), datetime(2020, 1, 1), datetime(2020, 1, 1, tzinfo=UTC), time(), time(tzinfo=UTC), timedelta(), 0]
    operations = [lambda a, b: a == b, lambda a, b: a <= b, lambda a, b: repr(a - b), lambda a, b: repr(a + b)]
    return [[_outcome(operation, (a, b))[:2] for a in values for b in values] for operation in operations]


def texts():
    zone = timezone(timedelta(hours=-3, seconds=1), "Z")
    moment = datetime(2021, 1, 3, 0, 4, 5, 60, zone, fold=1)
    directives = "%a %A %b %B %c %d %e %f %G %g %H %I %j %m %M %p %S %u %U %V %w %W %x %X %y %Y %z %:z %Z %% %-d %_H %F %T"
    return [repr(x) for x in (moment, moment.timetz(), zone, UTC, date.max)], f"{moment:{directives}}", f"{time(13):%I %Y}"


def iso_dates(text: str):
    """
    only
    try: "2024-02-29"
    try: "20230229"
    try: "2020W537"
    try: "2020-W01"
    try: "2020-0101"
    try: "20200101xx"
    try: "\u0662020-01-01"
    """
    return date.fromisoformat(text).toordinal()


def iso_moments(text: str):
    """
    only
    try: "2024-02-29T01:02:03.5+05:30"
    try: "20240229 0102Z"
    try: "2020-W01-1010"
    try: "2024-02-29T"
    try: "2024-02-29T24"
    try: "2024-02-29"
    """
    return datetime.fromisoformat(text).isoformat()


def parse(text: str):
    """
    only
    try: "2024-2-29  7:05"
    try: "2023-02-29 07:05"
    try: "2024-02-29 07:61"
    """
    return datetime.strptime(text, "%Y-%m-%d %H:%M").isoformat()


def parse_constants():
    pairs = [("111", "%m%d"), ("3 jan 69 12am", "%d %b %y %I%p"), ("2020 366", "%Y %j"), ("1.25 -01:30", "%S.%f %z"), ("1", "%Q")]
    return _each(lambda pair: repr(datetime.strptime(*pair)), pairs)


class _Summer(tzinfo):
    def utcoffset(self, moment):
        return timedelta(hours=1) + self.dst(moment)

    def dst(self, moment):
        return timedelta(hours=moment is not None and moment.month == 7)


class _Day(date):
    def __new__(cls, *fields):
        self = super().__new__(cls, *fields)
        self.label = "made"
        return self


def subclasses():
    summer = datetime(2020, 7, 1, tzinfo=UTC).astimezone(_Summer())
    day = _Day(2020, 1, 31) + timedelta(1)
    return summer.isoformat(), _outcome(summer.tzname, ())[:2], repr(day), day.label, repr(_Day.fromordinal(5))


def keys():
    noon = datetime(2020, 1, 1, 12, tzinfo=UTC)
    table = {date(2020, 1, 1): 1, noon: 2, timedelta(1): 3}
    found = table.get(noon.date()), table.get(noon.astimezone(timezone(timedelta(hours=2)))), table.get(timedelta(hours=24))
    return found, _outcome(setattr, (noon, "year", 1))[:2], _outcome(getattr, (noon, "days"))[:2], copy.deepcopy(noon) == noon
