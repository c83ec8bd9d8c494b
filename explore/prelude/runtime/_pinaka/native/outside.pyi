from typing import Any, TypeVar

_T = TypeVar("_T")
_E = TypeVar("_E", bound=BaseException)

# Announces a call of the world or of unseen code. Each {} of the template stands for an argument.
def outside_call(template: str, *arguments: object) -> None: ...

# Draws any value of a type.
def outside_value(annotation: object) -> Any: ...

# Draws an int, or a float if `lo` is one. The bounds guide only the trials, so the caller must assume them.
def outside_between(lo: float, hi: float) -> Any: ...

# Lists the latest call in a finding, with this result, which is written as `text` if that is given.
def outside_result(value: _T, text: str = ...) -> _T: ...

# Marks an exception that is about to be raised as the world's own, and so as no failure.
def outside_error(exception: _E) -> _E: ...
