"""The import statement. The machine finds modules; running them happens here."""

from typing import Any

from _pinaka.native.core import MISSING, is_opaque
from _pinaka.native.imports import (
    abandon_import,
    as_loaded,
    begin_import,
    bind_global,
    bind_submodule,
    defer_module,
    defer_name,
    deferred_import,
    find_child,
    find_module,
    find_standard,
    find_submodule,
    is_bare_import,
    module_attribute,
    module_parent,
    share_classes,
)


def import_module(name: str, level: int) -> Any:
    if name == "os.path" and not level:  # os puts it into sys.modules
        return import_name(import_module("os", 0), "path")
    placeholder = defer_module(name, level)
    if is_opaque(placeholder):
        if is_bare_import():  # the first step of `import a.b`, which binds b in a
            outer, _, last = name.rpartition(".")
            package = import_standard(outer)
            if not is_opaque(package) and module_attribute(package, last) is None:
                bind_global(package, last, placeholder)
        return placeholder
    if "." in name or (level and name):
        outer, _, last = name.rpartition(".")
        return load(find_child(import_module(outer, level), last))
    return load(find_module(name, level))


def import_standard(name: str) -> Any:
    if "." in name:
        outer, _, last = name.rpartition(".")
        return load(find_child(import_standard(outer), last))
    return load(find_standard(name, False))


def resume_import(holder: Any, name: str) -> Any:
    """Runs the deferred import that a global stands for, and binds the global to its result."""
    wanted, attribute, past_model = deferred_import(holder, name)
    if past_model:
        found = load(find_standard(wanted, True))
        share_classes(import_standard(wanted), found)
    else:
        found = import_standard(wanted)
    if attribute:
        # In `from . import name`, the package holds the very placeholder that is being resumed.
        is_own = deferred_import(found, attribute) == (wanted, attribute, past_model) if not is_opaque(found) else False
        found = _submodule(found, attribute) if is_own else import_name(found, attribute)
    bind_global(holder, name, found)
    return found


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
    placeholder = defer_name(module, name)
    if is_opaque(placeholder):
        return placeholder
    found = module_attribute(module, name)
    if found is None:
        return _submodule(module, name)
    if not is_opaque(module) and deferred_import(module, name) is not None:
        return resume_import(module, name)
    return found[0]


def _submodule(module: Any, name: str) -> Any:
    try:
        submodule = find_submodule(module, name)
    except AttributeError:  # from a model's __getattr__
        submodule = MISSING
    if submodule is MISSING:
        raise ImportError(f"cannot import name '{name}'")
    return load(submodule)
