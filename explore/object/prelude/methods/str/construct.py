from typing import Any

from _pinaka.rendering import text_from


def new(object: Any = "") -> str:
    return text_from(object, "__str__")
