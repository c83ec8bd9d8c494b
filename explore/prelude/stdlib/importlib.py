"""Importing by name. The machinery behind it is not modelled."""

from typing import Any

from _pinaka.imports import import_module as _import
from _pinaka.native.core import not_modelled
from _pinaka.native.text import concretized


def import_module(name: str, package: str | None = None) -> Any:
    if type(name) is not str:
        not_modelled("such a name of a module")
    name = concretized(name, "a symbolic name of a module")
    if name.startswith(".") and type(package) is str:
        name = concretized(package, "a symbolic name of a module") + name
    if "" in name.split("."):
        not_modelled("this relative import")
    return _import(name, 0)


def invalidate_caches() -> None:
    pass
