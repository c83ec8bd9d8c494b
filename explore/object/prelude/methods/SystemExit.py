from typing import Any


@property  # type: ignore[misc]
def code(self: SystemExit) -> Any:
    if len(self.args) > 1:
        return self.args
    return self.args[0] if self.args else None
