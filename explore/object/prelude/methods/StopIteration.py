from typing import Any


@property  # type: ignore[misc]
def value(self: StopIteration) -> Any:
    return self.args[0] if self.args else None
