"""The builtins that reach the world."""

from typing import Any

from _pinaka.imports import import_module
from _pinaka.native.core import not_modelled


def open(
    file: object,
    mode: str = "r",
    buffering: int = -1,
    encoding: str | None = None,
    errors: str | None = None,
    newline: str | None = None,
    closefd: bool = True,
    opener: object = None,
) -> Any:
    if opener is not None or not closefd:
        not_modelled("open() with an opener or without closefd")
    return import_module("_world.files", 0).open_file(file, mode, buffering, encoding, errors, newline)


def input(prompt: object = "", /) -> Any:
    print(prompt, end="")
    return import_module("_world.console", 0).read_line()
