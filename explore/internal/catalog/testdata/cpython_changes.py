"""Prints cpython_changes.txt, given the interpreters of Python 3.12, 3.13 and 3.14 as arguments."""

import builtins
import importlib
import itertools
import json
import pkgutil
import subprocess
import sys
import warnings

# Importing these has effects, and no program that is checked reaches into them.
LEFT_OUT = {"antigravity", "this", "idlelib", "turtle", "turtledemo", "tkinter", "test", "lib2to3", "ensurepip", "pydoc_data", "encodings"}
IN_EVERY_CLASS = {13: ["__firstlineno__", "__static_attributes__"], 14: ["__annotate__", "__annotate_func__", "__annotations_cache__"]}


def modules(names):
    for name in sorted(names):
        if name.rpartition(".")[2][0] == "_" or name in LEFT_OUT:
            continue
        try:
            module = importlib.import_module(name)
        except ImportError:
            continue
        yield name, module
        yield from modules(found.name for found in pkgutil.iter_modules(getattr(module, "__path__", []), name + "."))


def signature(function):
    return getattr(function, "__text_signature__", None) or (function.__doc__ or "").partition("\n")[0]


def survey():
    """What this interpreter has."""
    warnings.simplefilter("ignore")
    names = {"modules": set(sys.stdlib_module_names), "builtins": set(vars(builtins))}
    for name, module in modules({*sys.stdlib_module_names, "os.path"}):
        names["module " + name] = {key for key in {*vars(module), *getattr(module, "__all__", ())} if key[0] != "_"}
        for cls in list(vars(module).values()):
            if isinstance(cls, type) and cls.__name__[0] != "_":
                shown = {key for key in vars(cls) if key[0] != "_" or key[-1] == "_"}
                names.setdefault(cls.__name__, set()).update(shown.difference(*IN_EVERY_CLASS.values()))
    calls = set()
    for name, value in vars(builtins).items():
        for key, member in vars(value).items() if isinstance(value, type) else [(name, value)]:
            if callable(member) and key[0] != "_":
                calls.add(f"{key} {name} {signature(member)}")
    return {"version": sys.version_info.minor, "names": {key: sorted(names[key]) for key in names}, "calls": sorted(calls)}


def show(version, how, owner, names):
    if names:
        print(f"{version}{how}{owner}: {' '.join(sorted(names))} ")


if len(sys.argv) == 1:
    json.dump(survey(), sys.stdout)
surveys = [json.loads(subprocess.check_output([python, "-I", __file__])) for python in sys.argv[1:]]
for old, new in itertools.pairwise(surveys):
    for owner in sorted(old["names"].keys() & new["names"].keys()):
        before, after = set(old["names"][owner]), set(new["names"][owner])
        show(new["version"], "+", owner, after - before)
        if owner.startswith("module"):
            show(new["version"], "-", owner, before - after)
    show(new["version"], "+", "every class", IN_EVERY_CLASS[new["version"]])
    show(new["version"], "~", "builtins", {call.split()[0] for call in set(new["calls"]) - set(old["calls"])})
