from typing import Any

from _pinaka.coding_errors import coding_error_text, set_coding_fields

encoding = None
object = None
reason = None
start = 0
end = 0


def __init__(self: UnicodeDecodeError, /, *args: Any) -> None:
    set_coding_fields(self, args, bytes)


def __str__(self: UnicodeDecodeError, /) -> str:
    return coding_error_text(self)
