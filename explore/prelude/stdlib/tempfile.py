"""A model of tempfile, over our model of the file system."""

from __future__ import annotations

from _pinaka.native.classes import opaque
from _pinaka.native.core import make_alias, not_modelled, note
from _pinaka.native.outside import outside_call, outside_result
from _world import EACCES, ENOENT, disk, may_fail, token
from _world.files import new_handle, stream_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _own_folder() -> str:
    note("the folder for temporary files is /tmp")
    return "/tmp"


def gettempdir() -> str:
    outside_call("tempfile.gettempdir()")
    return outside_result(_own_folder())


def _make(call: str, kind: int, suffix: str | None, prefix: str | None, folder: object) -> tuple[str, disk.Entry]:
    start = (_own_folder() if folder is None else disk.spelling(folder)) + "/" + ("tmp" if prefix is None else prefix)
    ending = "" if suffix is None else suffix
    outside_call(call + "({})", start + "..." + ending)
    may_fail((EACCES,) if folder is None else (EACCES, ENOENT))
    path = start + token("09__az", 8, 0) + ending
    return outside_result(path), disk.place(path, kind)


def mkdtemp(suffix: str | None = None, prefix: str | None = None, dir: object = None) -> str:
    return _make("tempfile.mkdtemp", disk.FOLDER, suffix, prefix, dir)[0]


def _discard(path: str) -> None:
    outside_call("shutil.rmtree({})", path)
    for entry in [*disk.within(path), disk.entry_at(path)]:
        disk.change(entry, disk.ABSENT)


class TemporaryDirectory:
    def __init__(
        self,
        suffix: str | None = None,
        prefix: str | None = None,
        dir: object = None,
        ignore_cleanup_errors: bool = False,
        *,
        delete: bool = True,
    ) -> None:
        self.name, self._deletes = mkdtemp(suffix, prefix, dir), delete

    @classmethod
    def __class_getitem__(cls, key: object) -> Any:
        return make_alias(cls, key)

    def __enter__(self) -> str:
        return self.name

    def __exit__(self, *_: object) -> None:
        if self._deletes:
            self.cleanup()

    def cleanup(self) -> None:
        _discard(self.name)


def NamedTemporaryFile(
    mode: str = "w+b",
    buffering: int = -1,
    encoding: str | None = None,
    newline: str | None = None,
    suffix: str | None = None,
    prefix: str | None = None,
    dir: object = None,
    delete: bool = True,
    *,
    errors: str | None = None,
    delete_on_close: bool = True,
) -> Any:
    if delete and not delete_on_close:
        not_modelled("a temporary file that is deleted later than it is closed")
    handle = new_handle("", mode, buffering, encoding, errors, newline)
    handle.path, entry = _make("tempfile.NamedTemporaryFile", disk.FILE, suffix, prefix, dir)
    entry.text, handle.is_temporary = "", delete
    handle.load(entry)
    return stream_of(handle, handle.path, mode, encoding)


def TemporaryFile(*arguments: Any, **options: Any) -> Any:
    stream = NamedTemporaryFile(*arguments, **options)
    stream.name = opaque("a file descriptor")
    return stream
