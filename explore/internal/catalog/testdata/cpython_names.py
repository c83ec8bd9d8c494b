"""Prints cpython_names.txt. To model another class, add it to CLASSES."""

import _thread
import abc
import builtins
import collections.abc
import contextvars
import datetime
import decimal
import enum
import importlib
import sys
import types
import typing

CONTAINERS = [getattr(collections.abc, name) for name in collections.abc.__all__ if name not in ("Buffer", "ByteString")]
CLASSES = [
    *(v for name, v in vars(builtins).items() if isinstance(v, type) and v.__name__ == name),
    *(v for v in vars(types).values() if isinstance(v, type)),
    *(type(view) for view in ({}.keys(), {}.values(), {}.items())),
    *(_thread.LockType, _thread.RLock, _thread._local, contextvars.ContextVar, contextvars.Token),
    *CONTAINERS,
    abc.ABC,
    abc.ABCMeta,
    *(datetime.date, datetime.datetime, datetime.time, datetime.timedelta, datetime.timezone, datetime.tzinfo),
    decimal.Decimal,
    enum.Enum,
    enum.EnumType,
    enum.Flag,
    enum.IntEnum,
    enum.IntFlag,
    enum.ReprEnum,
    enum.StrEnum,
    typing.Generic,
    typing.Protocol,
]
# Their public names are the same on every platform.
MODULES = [
    *("bisect", "cmath", "copy", "datetime", "decimal", "functools", "heapq", "itertools", "math", "operator"),
    *("random", "re", "string"),
]
PLATFORM_MODULES = {
    *("crypt", "curses", "fcntl", "grp", "msilib", "msvcrt", "nis", "nt", "ossaudiodev", "posix", "pty", "pwd"),
    *("readline", "resource", "spwd", "syslog", "termios", "tkinter", "tty", "turtle", "winreg", "winsound"),
}
# Each builtin class repeats these slots, and we model them once for all.
SHARED = {"__getattribute__", "__new__"}

owners = {cls.__name__: set(vars(cls)) - SHARED for cls in CLASSES}
owners["iterator"] = set(vars(type(iter([])))) - SHARED
owners["builtins"] = set(vars(builtins)) | {"__builtins__", "__cached__", "__annotations__"}
owners["NoneType"] -= set(vars(object)) - {"__repr__"}
for cls in CLASSES:
    if issubclass(cls, BaseException):  # `args` is a field of each instance
        owners[cls.__name__] -= {"__init__", "args", "__setattr__", "__delattr__"}
for name in ("Flag", "IntEnum", "IntFlag", "ReprEnum", "StrEnum"):
    owners[name] -= owners["Enum"]  # the metaclass copies these into each class
for cls in CONTAINERS:  # ours inherit these, or keep them in each instance
    owners[cls.__name__] -= {"__subclasshook__", "__class_getitem__", "__module__", "_from_iterable", "_mapping"}
owners["_local"] -= {"__setattr__", "__delattr__"}
for name in MODULES:
    owners[f"module {name}"] = {key for key in vars(importlib.import_module(name)) if key[0] != "_"}
owners["modules"] = {name for name in sys.stdlib_module_names if name[0] != "_"} - PLATFORM_MODULES
for owner, names in sorted(owners.items()):
    print(f"{owner}: {' '.join(sorted(names))} ")
