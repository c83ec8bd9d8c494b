"""Runs a test here, under the prelude's models of pytest and Hypothesis and with the draws of a finding."""

from __future__ import annotations

import importlib.util
import sys
import types
from collections.abc import Iterable
from importlib.machinery import ModuleSpec
from typing import Any, NoReturn


class Infeasible(BaseException):
    """The run has parted from the one that was reported."""


def refuse(why: str) -> NoReturn:
    raise Infeasible(why)


def intrinsics(draws: Iterable[str]) -> dict[str, object]:
    """Return what the models import from the machine."""
    left, missing = list(draws), object()
    return {
        "MISSING": missing,
        "assume": lambda condition: condition or refuse("an assumption does not hold"),
        "draw_from": lambda _: eval(left.pop(0), {}) if left else refuse("it needs another draw"),
        "is_concrete_run": lambda: False,  # so nothing is written
        "is_opaque": lambda _: False,
        "literal_of": repr,
        "lookup": lambda cls, name: next((vars(base)[name] for base in cls.__mro__ if name in vars(base)), missing),
        "module_attribute": lambda module, name: (vars(module)[name],) if name in vars(module) else None,
        "not_modelled": lambda what: refuse(what + " is not modelled"),
        "note": lambda _: None,
        "own_fields": lambda value: getattr(value, "__dict__", {}),
        "record_for_test": lambda *_: None,
        "set_global": setattr,
    }


class Models:
    """The finder and loader of the models, and of the package of intrinsics."""

    def __init__(self, sources: dict[str, str], draws: Iterable[str]) -> None:
        self.sources, self.intrinsics = sources, intrinsics(draws)

    def file_of(self, name: str) -> str | None:
        path = name.replace(".", "/")
        return next((file for file in (path + ".py", path + "/__init__.py") if file in self.sources), None)

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        file = "/__init__.py" if name.partition(".")[0] == "_pinaka" else self.file_of(name)
        return ModuleSpec(name, self, is_package=file.endswith("/__init__.py")) if file else None  # type: ignore[arg-type]

    def create_module(self, _: ModuleSpec) -> None:
        return None

    def exec_module(self, module: types.ModuleType) -> None:
        if file := self.file_of(module.__name__):
            exec(compile(self.sources[file], f"<{file}>", "exec"), vars(module))
        else:
            vars(module).update(self.intrinsics)


def install(sources: dict[str, str], test: dict[str, Any] | None) -> None:
    """A test always gets the models. Any other program gets one only where the library is missing."""
    if test:
        sys.meta_path.insert(1, Models(sources, test["Draws"] or []))
    else:
        sys.meta_path.append(Models(sources, []))


def import_conftest(file: str, place: dict[str, str]) -> types.ModuleType:
    if place["Root"] not in sys.path:
        sys.path.append(place["Root"])
    if place["Package"]:
        return importlib.import_module(place["Name"])
    spec: Any = importlib.util.spec_from_file_location("conftest", file)
    module = sys.modules["conftest"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def run_test(run: dict[str, Any], places: dict[str, Any], importer: Any) -> None:
    conftests = [import_conftest(file, places[file]) for file in run["Test"]["Conftests"] or []]
    importer.run()
    inputs = {binding["Name"]: eval(binding["Value"], vars(importer.module)) for binding in run["Inputs"] or []}
    runner = importlib.import_module("_testing.runner")
    runner.run_test(eval(run["Test"]["Plan"]), (*conftests, importer.module), inputs, repr)
