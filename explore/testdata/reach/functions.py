# A comment says what Reach gives for its line: the start of a call, never, or unknown.
import contextlib
import sys
from os import name as system


def public(x: int):
    if x > 5:
        if x < 3:
            return 0  # never
        return 1  # public(x=6)
    return 2


def _guarded(n: int):
    if n == 0:
        return 0  # never
    if n == 12345:
        return 1  # outer(a=12343)
    return 2


def _middle(n: int):
    return _guarded(abs(n) + 1)


def outer(a: int):
    return _middle(a + 1) if a > 0 else 0


def _unused():
    return 0  # never


def _mistyped(n: int):
    if n is None:
        return 0  # breaks_annotation()


def breaks_annotation():
    return _mistyped(None)


def _handed_out(n: int):
    if n == 1:
        return 0  # unknown
    if n > 1 and n < 1:
        return 1  # never


def hands_out():
    return _handed_out


def closure(n: int):
    def later():
        return n  # unknown

    def now(k):
        if k < 0:
            return 0  # never

    now(abs(n))
    return later


def receives():
    sent = yield
    if sent:
        return 1  # unknown


@contextlib.contextmanager
def manager():
    try:
        yield
    except KeyError:
        pass  # unknown


def _suspended():
    yield 1  # unknown


def wraps_generator():
    return [_suspended()]


def after_a_loop(n: int):
    i = 0
    while i < n:
        i += 1
    if i < 0:
        return 0  # never
    if i == 30:
        return 1  # after_a_loop(n=30)


def handler(n: int):
    try:
        return 1 // n
    except ZeroDivisionError:
        return 0  # handler(n=0)
    except KeyError:
        return 1  # never


def _demands(n: int):
    """pre: n > 0"""
    if n <= 0:
        return 0  # unknown


def ignores_precondition():
    return _demands(0)


def _at_import():
    return 0  # the top level


SETTING = _at_import()


def _needle(s: str):
    if s == "a needle":
        return 0  # haystack(


def haystack(s: str, bits: int):
    count = 0
    for at in range(40):
        if bits >> at & 1:
            count += 1
    return _needle(s), count


class Box:
    def __init__(self):
        self.is_open = False

    def open(self):
        self.is_open = True

    def _look(self):
        if self.is_open:
            return 1  # Box.peek(
        return 0

    def peek(self):
        return self._look()


class Crate:
    def _look(self):
        return 2  # unknown


def duck(thing):
    return thing._look() if thing.is_open else 0


IS_EARLY = True


def reads_flag():
    if IS_EARLY:
        return 0  # the top level


(lambda run: run())(reads_flag)
IS_EARLY = False


class Mangled:
    def __secret(self):
        return 0  # tells_secret()


def tells_secret():
    return Mangled()._Mangled__secret()


def _tidy():
    return 0  # unknown


def interrupted(n: int):
    try:
        return n + 1
    except KeyboardInterrupt:
        return _tidy()


def piped(line: str):
    try:
        print(line)
    except OSError:
        return 0  # unknown


def too_long(n: int):
    try:
        return str(n)
    except ValueError:
        return ""  # unknown


ON_WINDOWS = sys.platform == "win32"


def separator():
    if ON_WINDOWS:
        return ";"  # unknown
    return ":"


def suffix():
    if system == "nt":
        return ".exe"  # unknown
    return ""
