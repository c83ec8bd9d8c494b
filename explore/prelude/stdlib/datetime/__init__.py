"""A model of datetime. The modules that read text, or that ask the world for the time, are imported on first use."""

from ._date import date as date
from ._datetime import datetime as datetime
from ._gregorian import MAXYEAR as MAXYEAR
from ._gregorian import MINYEAR as MINYEAR
from ._time import time as time
from ._timedelta import timedelta as timedelta
from ._zones import timezone as timezone
from ._zones import tzinfo as tzinfo

UTC = timezone.utc

__all__ = ("MAXYEAR", "MINYEAR", "UTC", "date", "datetime", "time", "timedelta", "timezone", "tzinfo")
