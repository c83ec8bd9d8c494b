from typing import Any

# Draws any value of a domain, which is written as input/domain.go describes.
def draw_from(domain: tuple[Any, ...]) -> Any: ...

# Tells a finding how the test was run. The kinds are those of machine/test_run.go.
def record_for_test(kind: str, name: str, text: str) -> None: ...

# Writes a value as Python without running any, with angle brackets around what no expression can say.
def literal_of(value: object) -> tuple[str, bool]: ...
