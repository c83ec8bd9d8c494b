"""Operations on text for which Python code has to run."""

from collections.abc import Callable, Iterable
from typing import Any

from _pinaka.native.core import call_special, same_object
from _pinaka.native.text import address, next_occurrence, open_containers
from _pinaka.output import check_encodable


def text_from(value: object, method: str, *args: object) -> str:
    """Calls __str__, __repr__ or __format__."""
    text = call_special(value, method, *args)
    if not isinstance(text, str):
        raise TypeError(f"{method} returned non-string (type {type(text).__name__})")
    return text


def render_for_effect(value: object) -> None:
    """What printing value does, apart from the output."""
    check_encodable(str.__str__(str(value)))


def format_value(value: object, conversion: str, spec: str) -> str:
    """A field of an f-string."""
    if conversion == "r":
        value = repr(value)
    elif conversion == "s":
        value = str(value)
    elif conversion == "a":
        value = ascii(value)
    return format(value, spec)


def guarded_repr(container: Any, write: Callable[[Any], str], within_itself: str) -> str:
    """write(container), unless the container is already being written."""
    enclosing = open_containers()
    for other in enclosing:
        if same_object(other, container):
            return within_itself
    enclosing.append(container)
    try:
        return write(container)
    finally:
        enclosing.pop()


def listed_reprs(items: Iterable[object]) -> str:
    return ", ".join([repr(item) for item in items])


def set_repr(items: Any) -> str:
    name = type(items).__name__
    if not items:
        return f"{name}()"
    inside = guarded_repr(items, listed_reprs, "...")
    return f"{{{inside}}}" if type(items) is set else f"{name}({{{inside}}})"


def class_path(cls: type) -> str:
    return cls.__qualname__ if cls.__module__ == "builtins" else f"{cls.__module__}.{cls.__qualname__}"


def located(description: str) -> str:
    return f"<{description} at 0x{address()}>"


def parse_converted(parse: Callable[..., Any], text: str, *args: int) -> Any:
    """Parses the text of bytes or of a subclass of str, which CPython's message would quote instead.

    Coming through this module is what makes the message approximate.
    """
    return parse(text, *args)


def count_occurrences(text: str, needle: str) -> int:
    count = 0
    found, at = next_occurrence(text, needle, 0)
    while found:
        count += 1
        found, at = next_occurrence(text, needle, at + len(needle))
    return count
