from typing import Any

from _pinaka.numeric import as_real


def from_number(cls: Any, number: object, /) -> Any:
    return cls(as_real(number))
