"""The newer name of attr.exceptions."""

from typing import Any

import attr  # type: ignore[import-not-found]


def __getattr__(name: str) -> Any:
    return getattr(attr.exceptions, name)
