"""The flags, as a program sees them. Within the model they are plain ints."""

from enum import IntFlag


class RegexFlag(IntFlag):
    __module__ = "re"

    NOFLAG = 0
    ASCII = A = 256
    IGNORECASE = I = 2  # noqa: E741
    LOCALE = L = 4
    UNICODE = U = 32
    MULTILINE = M = 8
    DOTALL = S = 16
    VERBOSE = X = 64
    TEMPLATE = T = 1
    DEBUG = 128

    def __repr__(self) -> str:
        return "re." + self._name_.replace("|", "|re.")  # type: ignore[union-attr]

    __str__ = __repr__
