"""Only `run` keeps the output, but making it may run the user's code, and may raise."""

from typing import Any

from _pinaka.imports import import_module
from _pinaka.native.contracts import before_output
from _pinaka.native.core import is_output_kept
from _pinaka.output import awaits_failure
from _pinaka.statements import redirected_output
from _pinaka.text import render_for_effect


def print(
    *values: object,
    sep: str | None = None,
    end: str | None = None,
    file: Any = None,
    flush: bool = False,
) -> None:
    for text in (sep, end):
        if text is not None and not isinstance(text, str):
            raise TypeError(f"sep and end must be None or a string, not {type(text).__name__}")
    if file is None:
        file = redirected_output()
    if file is None:
        before_output()
    if file is None and (is_output_kept() or awaits_failure()):
        file = import_module("sys", 0).stdout
    elif file is None:
        for value in values:
            render_for_effect(value)
        return
    for at in range(len(values)):
        if at > 0:
            file.write(" " if sep is None else sep)
        file.write(str(values[at]))
    file.write("\n" if end is None else end)
    if flush:
        file.flush()
