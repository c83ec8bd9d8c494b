"""What functions and methods share, whether they are builtin or not."""

from collections.abc import Callable
from typing import Any


def __call__(self: Callable[..., Any], /, *args: object, **keywords: object) -> Any:
    return self(*args, **keywords)
