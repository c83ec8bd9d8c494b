"""The import statement. The machine finds modules; running them happens here."""

from typing import Any

from _pinaka.native.core import (
    MISSING,
    abandon_import,
    as_loaded,
    begin_import,
    bind_submodule,
    find_child,
    find_module,
    find_submodule,
    module_attribute,
    module_parent,
)


def import_module(name: str, level: int) -> Any:
    if "." in name or (level and name):
        outer, _, last = name.rpartition(".")
        return load(find_child(import_module(outer, level), last))
    return load(find_module(name, level))


def load(module: Any) -> Any:
    parent = module_parent(module)
    if parent is not None:
        load(parent)
    body = begin_import(module)
    if body is not None:
        try:
            body()
        except BaseException:
            abandon_import(module)
            raise
        bind_submodule(module)
        return as_loaded(module)  # it may have put another in its place
    return module


def import_name(module: Any, name: str) -> Any:
    found = module_attribute(module, name)
    if found is not None:
        return found[0]
    submodule = find_submodule(module, name)
    if submodule is MISSING:
        raise ImportError(f"cannot import name '{name}'")
    return load(submodule)
