import logging
import warnings

_log = logging.getLogger(__name__)
_log.setLevel(logging.ERROR)


def logged(x: int):
    _log.info("%d", 1 // x)
    return _log is logging.getLogger(__name__), logging.debug("dropped"), logging.WARNING


def warned(x: int):
    return warnings.warn("old", PendingDeprecationWarning if x else int, stacklevel=2)
