from typing import Any

from _pinaka.coding_errors import coding_error_text, set_coding_fields

encoding = None
object = None
reason = None
start = 0
end = 0


def __init__(self: UnicodeEncodeError, /, *args: Any) -> None:
    set_coding_fields(self, args, str)


def __str__(self: UnicodeEncodeError, /) -> str:
    return coding_error_text(self)
