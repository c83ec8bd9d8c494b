import contextlib
import io
import logging
import sys
import warnings

_log = logging.getLogger(__name__)
_log.setLevel(logging.ERROR)


def logged(x: int):
    _log.info("%d", 1 // x)
    return _log is logging.getLogger(__name__), logging.debug("dropped"), logging.WARNING


def warned(x: int):
    return warnings.warn("old", PendingDeprecationWarning if x else int, stacklevel=2)


def names_of_levels(n: int):
    """try: 30
    try: 50
    """
    return [logging.getLevelName(level) for level in (n, "WARN", "FATAL", "INFO", "info")]


def adapters(n: int):
    adapter = logging.LoggerAdapter(logging.getLogger("adapted"), {"n": n})
    adapter.debug("%d", n)
    return adapter.name, adapter.process("m", {})


def errors_are_kept(text: str):
    with contextlib.redirect_stderr(io.StringIO()) as kept:
        print(text, file=sys.stderr)
    return kept.getvalue(), sys.stderr is kept
