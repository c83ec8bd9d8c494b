import logging
import sys

log = logging.getLogger(__name__)
MICRO: int = sys.version_info[2] + 1
SIZE: int = 2


class Connection:
    size = 2
    if sys.version_info < (3, 12, 3):
        size = 0

        def tunnel(self):
            return 1

    def apart(self, n: int):  # verified
        return n // 2

    def uses_a_member(self):  # unknown: Connection.size
        return 1 // self.size

    def asks_for_a_member(self):  # unknown: Connection.tunnel
        assert hasattr(self, "tunnel")

    def starred(*args):  # unknown: in *args
        return args[0]


def any_level():  # verified
    if not log.handlers and log.getEffectiveLevel() < log.level + 1:
        log.debug("quiet")


def some_level():  # unknown: the level of a logger
    assert log.level == 0


def annotated_later():  # verified
    return 1 // SIZE


def lists_the_annotations():  # unknown: line 5
    assert "MICRO" not in __annotations__


class Patched:
    size = 2
    if sys.version_info < (3, 12, 3):
        locals().update(size=0)


def patched_through_locals():  # unknown: Patched
    return 1 // Patched.size
