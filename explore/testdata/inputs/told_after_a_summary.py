"""An input reaches a test of its class so late that the prover, in whose summary it has lost its name, is there first."""

from typing import Any


def guessed_text(text, n: int):  # failed: guessed_text(text=b
    text.strip()
    last = "a"
    for i in range(n):
        if i == 20_000:
            last = text
    assert not isinstance(last, bytes)


def compared_with_itself(value: Any, n: int):  # failed: nan
    last = 0
    for i in range(n):
        if i == 20_000:
            last = value
    assert last == last


def copes_with_either(text, n: int):  # verified
    last = text.strip()
    for i in range(n):
        if i == 20_000:
            last = text
    return last.hex() if isinstance(last, bytes) else last.casefold()
