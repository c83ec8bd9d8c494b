"""The command line."""

from _pinaka.native.core import assume, not_modelled
from _pinaka.native.outside import outside_call, outside_result, outside_text

from _world import SYSTEM_TEXT, between

_MOST = 4


def _command_line() -> list[str]:
    outside_call("sys.argv")
    count = between(0, _MOST + 1)
    if count > _MOST:
        not_modelled("a command line of more than four arguments")
    words = [outside_text(SYSTEM_TEXT)]
    assume(words[0] != "")
    for _ in range(count):
        words.append(outside_text(SYSTEM_TEXT))
    outside_result(words.copy())
    return words


argv = _command_line()
