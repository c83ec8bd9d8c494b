from typing import Any

from _pinaka.percent import percent_formatted


def __mod__(self: str, values: Any, /) -> str:
    return percent_formatted(self, values, False)


def __rmod__(self: str, template: object, /) -> Any:
    return __mod__(template, self) if isinstance(template, str) else NotImplemented
