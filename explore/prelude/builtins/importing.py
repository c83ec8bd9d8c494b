"""__import__, by which a counterexample names a class that its file has not imported."""

from typing import Any

from _pinaka.imports import import_module
from _pinaka.native.core import not_modelled
from _pinaka.native.text import concretized


def __import__(name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0) -> Any:
    if not isinstance(name, str):
        raise TypeError("module name must be a string")
    name = concretized(name, "a symbolic name of a module")
    if level != 0 or "" in name.split("."):
        not_modelled("a relative __import__")
    module = import_module(name, 0)
    if not fromlist:
        return import_module(name.partition(".")[0], 0)
    for wanted in fromlist:
        if wanted != "*" and not hasattr(module, wanted):
            not_modelled("__import__ of a submodule through fromlist")
    return module
