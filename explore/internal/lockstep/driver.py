"""The fixed part of a product program."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    Version = Generator[list[Any] | None, None, Any]


def _step(version: Version) -> tuple[str, Any]:
    """Runs to the end of the next iteration."""
    try:
        return "pauses", next(version)
    except StopIteration as stop:
        return "returns", stop.value
    except Exception as error:
        return "raises", type(error).__name__


def _same(a: Any, b: Any) -> bool:
    """False for floats and whatever else == does not settle."""
    if type(a) is not type(b):
        return False
    if type(a) is list or type(a) is tuple:
        return len(a) == len(b) and all(_same(a[i], b[i]) for i in range(len(a)))
    return (a is None or type(a) in (int, bool, str)) and a == b


def _is_fixed(item: Any) -> bool:
    """A list may still change after it has been compared."""
    return type(item) is not list and (type(item) is not tuple or all(_is_fixed(part) for part in item))


def _run(old: Version, new: Version) -> None:
    while True:
        a, b = _step(old), _step(new)
        if a[0] != "pauses" or b[0] != "pauses":
            break
        if a[1] is not None:
            assert _same(a[1], b[1]) and all(_is_fixed(item) for item in a[1])
            a[1].clear()
            b[1].clear()
    # A loop that leaves by its test ends one iteration more than one that leaves by a final break.
    if a[0] == "pauses":
        a = _step(old)
    if b[0] == "pauses":
        b = _step(new)
    assert a[0] == b[0] != "pauses"
    assert _same(a[1], b[1])
