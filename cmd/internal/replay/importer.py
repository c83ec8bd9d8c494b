"""Loads the program for the driver as a new interpreter would: as a script, or by an import of its dotted name."""

from __future__ import annotations

import importlib
import os
import sys
import types
from importlib.machinery import FrozenImporter, ModuleSpec, PathFinder
from typing import Any

INSTALLED = list(sys.path)
FINDERS = list(sys.meta_path)


def is_fixed(name: str) -> bool:
    """Tell whether no file can take the place of this top-level module."""
    started = ("__main__", "encodings", "pinaka", "esbmc")
    return name in started or name in sys.builtin_module_names or FrozenImporter.find_spec(name) is not None


def forget_modules(folders: list[str]) -> None:
    """Drop what earlier runs imported from these folders, and the driver's own imports that a file in them hides."""
    for top in {name.partition(".")[0] for name in sys.modules}:
        found = None if is_fixed(top) else PathFinder.find_spec(top, folders)
        if found and found.origin == getattr(PathFinder.find_spec(top), "origin", None):
            for name in [name for name in sys.modules if name.partition(".")[0] == top]:
                del sys.modules[name]


class Importer:
    """The finder and loader of the program's own module, which exists, empty, before it is run."""

    def __init__(self, plan: dict[str, Any], code: types.CodeType) -> None:
        before, after, own = ([os.path.abspath(folder) for folder in plan[key]] for key in ("Before", "After", "Own"))
        sys.path[:] = before + INSTALLED + after
        sys.meta_path[:] = [self, *FINDERS]
        forget_modules(own)
        self.code, self.name = code, plan["Name"]
        self.module = types.ModuleType(self.name)
        self.module.__file__ = os.path.abspath(code.co_filename)

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name != self.name:
            return None
        spec = ModuleSpec(name, self)  # type: ignore[arg-type]
        folder, file = os.path.split(os.path.abspath(self.code.co_filename))
        if file == "__init__.py":
            spec.submodule_search_locations = [folder]
        return spec

    def create_module(self, _: ModuleSpec) -> types.ModuleType:
        return self.module

    def exec_module(self, module: types.ModuleType) -> None:
        exec(self.code, vars(module))

    def run(self) -> None:
        """Run the module, after the packages around it."""
        if self.name == "__main__":
            sys.modules[self.name] = self.module
        if is_fixed(self.name):
            exec(self.code, vars(self.module))
        else:
            sys.modules.pop(self.name, None)
            importlib.import_module(self.name)
