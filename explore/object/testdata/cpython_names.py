"""Prints cpython_names.txt. To model another class, add it to CLASSES."""

import abc
import builtins
import enum
import types
import typing

CLASSES = [
    *(v for name, v in vars(builtins).items() if isinstance(v, type) and v.__name__ == name),
    *(v for v in vars(types).values() if isinstance(v, type)),
    abc.ABC,
    abc.ABCMeta,
    enum.Enum,
    enum.EnumType,
    typing.Generic,
    typing.Protocol,
]
# Each builtin class repeats this slot, and we model it once, in object and type.
INHERITED = {"__getattribute__"}

owners = {cls.__name__: set(vars(cls)) - INHERITED for cls in CLASSES}
owners["iterator"] = set(vars(type(iter([])))) - INHERITED
owners["builtins"] = set(vars(builtins)) | {"__builtins__", "__cached__", "__annotations__"}
for name in ("BaseException", "Exception", *(c.__name__ for c in CLASSES if issubclass(c, BaseException))):
    if name != "BaseException":
        owners[name] -= {"__new__", "__init__"}
for owner, names in sorted(owners.items()):
    print(f"{owner}: {' '.join(sorted(names))} ")
