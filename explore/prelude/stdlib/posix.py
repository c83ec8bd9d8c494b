"""What posixpath takes from C. The rest of the module is modelled in os."""

# pinaka-file: in-c own-module

from __future__ import annotations

from os import fspath

from _pinaka.native.text import bytes_like, latin1

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _path_splitroot_ex(path: Any) -> Any:
    path = fspath(path)
    if isinstance(path, bytes):
        return tuple([bytes_like(b"", part) for part in _path_splitroot_ex(latin1(path))])
    slashes = 2 if path.startswith("//") and not path.startswith("///") else 1 if path.startswith("/") else 0
    return "", path[:slashes], path[slashes:]


def _path_normpath(path: Any) -> Any:
    path = fspath(path)
    if isinstance(path, bytes):
        return bytes_like(b"", _path_normpath(latin1(path)))
    _, root, rest = _path_splitroot_ex(path)
    kept: list[str] = []
    for part in rest.split("/"):
        if part == ".." and kept and kept[-1] != "..":
            kept.pop()
        elif part not in ("", ".") and (part != ".." or not root):
            kept.append(part)
    return root + "/".join(kept) or "."
