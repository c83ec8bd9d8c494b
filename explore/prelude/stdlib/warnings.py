"""Under the default filters a warning is only printed. Whatever changes the filters is not modelled."""

from _pinaka.native.contracts import before_output
from _pinaka.native.core import not_modelled


def warn(message: object, category: type | None = None, stacklevel: int = 1, source: object = None) -> None:
    before_output()
    if not isinstance(message, str | Warning) or not isinstance(stacklevel, int):
        not_modelled("such a warning")
    if isinstance(message, str) and category is not None:
        if not (isinstance(category, type) and issubclass(category, Warning)):
            raise TypeError("category must be a Warning subclass")
