"""The calls that ask about files, and that make, move and remove them."""

# pinaka-file: in-c

from __future__ import annotations

from _pinaka.native.core import assume, not_modelled
from _pinaka.native.outside import is_concrete_run, outside_call, outside_result, outside_value

from _world import (
    EACCES,
    EEXIST,
    EISDIR,
    ENOENT,
    ENOTDIR,
    ENOTEMPTY,
    between,
    disk,
    fail,
    may_fail,
    rarely,
)
from _world.disk import ABSENT, FILE, FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any


def asked(call: str, path: object, options: dict[str, Any] | None = None) -> tuple[str, disk.Entry]:
    """Announces a call whose first argument is a path."""
    for option, value in options.items() if options else ():
        if option != "follow_symlinks" and (option != "dir_fd" or value is not None):
            not_modelled(f"{call} with {option}")
    name = disk.spelling(path)
    outside_call(call + "({})", name)
    return name, disk.find(name)


def present(call: str, path: object, options: dict[str, Any] | None = None) -> tuple[str, disk.Entry]:
    name, entry = asked(call, path, options)
    if entry.kind == ABSENT:
        disk.fail_as_absent(name)
    return name, entry


# pinaka: inexact-class
class stat_result:
    __module__ = "os"

    def __init__(self, entry: disk.Entry) -> None:
        if type(entry) is not disk.Entry:
            not_modelled("a stat_result that the program makes")
        disk.require_flushed(entry)
        permissions, self._changed = disk.stamps_of(entry)
        self.st_mode = permissions + 0o100000 - 0o40000 * (entry.kind - FILE)
        self._text, self._codec = entry.text if entry.is_exact else None, entry.codec
        if self._text is None and entry.size is None:
            entry.size = between(0, 2**40) if entry.text is None else between(len(entry.text), 4 * len(entry.text))
        self._size, self._is_new = entry.size, entry.is_ours or entry.writer is not None

    def __getitem__(self, at: object) -> Any:
        not_modelled("a stat_result as a tuple")

    def __len__(self) -> int:
        return 10

    @property
    def st_size(self) -> Any:
        return self._size if self._text is None else len(self._text.encode(self._codec))

    @property
    def st_mtime(self) -> float:
        earliest = 1e9 if self._is_new else 0.0
        assume((self._changed >= earliest) & (self._changed <= 2.0**32))  # only now, as floats slow the solver
        return self._changed


def _status(call: str, path: object, options: dict[str, Any]) -> stat_result:
    name, entry = asked(call, path, options)
    if call == "os.lstat" or not options.get("follow_symlinks", True):
        disk.require_no_link(entry)
    if entry.kind == ABSENT:
        disk.fail_as_absent(name)
    found = stat_result(entry)
    if is_concrete_run():
        fields = f"({found.st_mode:#o}, 0, 0, 1, 0, 0, {found.st_size}, 0, {found._changed!r}, 0)"
        outside_result(found, f"os.stat_result({fields})")
    return found


def stat(path: object, **options: object) -> stat_result:
    return _status("os.stat", path, options)


def lstat(path: object, **options: object) -> stat_result:
    return _status("os.lstat", path, options)


def access(path: object, mode: int, **options: object) -> bool:
    entry = asked("os.access", path, options)[1]
    return outside_result(
        (entry.kind != ABSENT) & ((mode == 0) | entry.is_ours & (mode % 2 == 0) | bool(outside_value(bool)))
    )


def getcwd() -> str:
    outside_call("os.getcwd()", ".")  # the subject that a skipped os.chdir makes unsure
    return outside_result(disk.working_folder())


def listdir(path: object = None) -> list[str]:
    if isinstance(path, bytes):
        not_modelled("listdir of bytes")
    name, entry = present("os.listdir", "." if path is None else path)
    if entry.kind == FILE:
        fail(ENOTDIR, name)
    if not entry.is_ours:  # else a walk, which passes over errors, might miss the program's own files
        may_fail((EACCES,), name)
    return outside_result(disk.names_in(name, entry))


# pinaka: inexact-class
class _DirEntry:
    def __init__(self, folder: str, name: str) -> None:
        self.name, self.path = name, folder + name if folder.endswith("/") else folder + "/" + name

    def __fspath__(self) -> str:
        return self.path

    def is_dir(self, *, follow_symlinks: bool = True) -> bool:
        return _is_folder(self.path)

    def is_file(self, *, follow_symlinks: bool = True) -> bool:
        return not _is_folder(self.path)

    def is_symlink(self) -> bool:
        disk.require_no_link(asked("os.path.islink", self.path)[1])
        return outside_result(False)

    def stat(self, *, follow_symlinks: bool = True) -> stat_result:
        return stat(self.path)


def _is_folder(path: str) -> bool:
    return outside_result(asked("os.path.isdir", path)[1].kind == FOLDER)


# pinaka: inexact-class
class _Scan:
    def __init__(self, folder: str) -> None:
        self._folder, self._names = folder, iter(listdir(folder))

    def __iter__(self) -> _Scan:
        return self

    __enter__ = __iter__

    def __next__(self) -> _DirEntry:
        return _DirEntry(self._folder, next(self._names))

    def close(self, *_: object) -> None:
        self._names = iter(())

    __exit__ = close


def scandir(path: object = ".") -> _Scan:
    return _Scan(disk.spelling(path))


def walk(top: object, topdown: bool = True, onerror: Any = None, followlinks: bool = False) -> Iterator[Any]:
    folder = disk.spelling(top)
    folders: list[str] = []
    files: list[str] = []
    try:
        for entry in _Scan(folder):
            (folders if entry.is_dir() else files).append(entry.name)
    except OSError as error:
        if onerror is not None:
            onerror(error)
        return
    if topdown:
        yield folder, folders, files
    for name in folders.copy():
        yield from walk(_DirEntry(folder, name).path, topdown, onerror)
    if not topdown:
        yield folder, folders, files


def mkdir(path: object, mode: int = 0o777, **options: object) -> None:
    disk.expect_folder(disk.spelling(path))
    name, entry = asked("os.mkdir", path, options)
    if entry.kind != ABSENT:
        fail(EEXIST, name)
    disk.create(name, entry, FOLDER)
    outside_result(None)


def makedirs(name: object, mode: int = 0o777, exist_ok: bool = False) -> None:
    disk.expect_folder(disk.spelling(name))
    path, entry = asked("os.makedirs", name)
    if entry.kind == ABSENT:
        above = disk.around(path)
        if path == "" or any(other.kind == FILE for other in above):
            fail(ENOTDIR if path else ENOENT, path)
        may_fail((EACCES, ENOTDIR), path)
        disk.make_way(path)
        for made in [other for other in above if other.kind == ABSENT] + [entry]:
            disk.change(made, FOLDER)
    elif entry.kind == FILE or not exist_ok:
        fail(EEXIST, path)
    outside_result(None)


def rmdir(path: object, **options: object) -> None:
    name, entry = present("os.rmdir", path, options)
    if entry.kind == FILE:
        fail(ENOTDIR, name)
    if disk.within(name) or (not entry.is_fully_known() and rarely()):
        fail(ENOTEMPTY, name)
    _remove(name, entry)


def _remove(name: str, entry: disk.Entry) -> None:
    may_fail((EACCES,), name)
    disk.change(entry, ABSENT)
    outside_result(None)


def _remove_file(call: str, path: object, options: dict[str, Any]) -> None:
    name, entry = present(call, path, options)
    if entry.kind == FOLDER:
        fail(EISDIR, name)
    _remove(name, entry)


def remove(path: object, **options: object) -> None:
    _remove_file("os.remove", path, options)


def unlink(path: object, **options: object) -> None:
    _remove_file("os.unlink", path, options)


def transfer(call: str, source: object, target: object, keeps_source: bool) -> None:
    """Moves or copies a file."""
    old, new = disk.spelling(source), disk.spelling(target)
    outside_call(call + "({}, {})", old, new)
    leaving = disk.find(old)
    if leaving.kind == ABSENT:
        disk.fail_as_absent(old)
    arriving = disk.find(new)
    if leaving.kind == FOLDER and not keeps_source:
        _move_folder(old, new, leaving, arriving)
    elif (leaving.kind == FOLDER) | (arriving.kind == FOLDER):
        fail(EISDIR, old)
    elif arriving is not leaving:
        disk.require_flushed(leaving)
        if arriving.kind == ABSENT:
            disk.create(new, arriving, FILE)
        else:
            may_fail((EACCES,), old)
        disk.change(arriving, FILE)
        arriving.take_content(leaving)
        if call != "shutil.copyfile":
            arriving.permissions, changed_at = disk.stamps_of(leaving)
            arriving.changed_at = None if call == "shutil.copy" else changed_at
        if not keeps_source:
            disk.change(leaving, ABSENT)


def _move_folder(old: str, new: str, leaving: disk.Entry, arriving: disk.Entry) -> None:
    if arriving.kind == FILE:
        fail(ENOTDIR, old)
    if arriving is leaving:
        return
    if disk.within(old) or disk.knows_within(new):
        not_modelled("moving a folder whose files have been used")
    may_fail((EACCES, ENOENT), old)
    is_ours = leaving.is_ours
    disk.change(leaving, ABSENT)
    disk.change(arriving, FOLDER)
    arriving.is_ours = is_ours


def _rename(call: str, source: object, target: object, source_folder: object, target_folder: object) -> None:
    if source_folder is not None or target_folder is not None:
        not_modelled(call + " with a dir_fd")
    transfer(call, source, target, False)
    outside_result(None)


def rename(src: object, dst: object, *, src_dir_fd: object = None, dst_dir_fd: object = None) -> None:
    _rename("os.rename", src, dst, src_dir_fd, dst_dir_fd)


def replace(src: object, dst: object, *, src_dir_fd: object = None, dst_dir_fd: object = None) -> None:
    _rename("os.replace", src, dst, src_dir_fd, dst_dir_fd)


def _restamp(call: str, path: object, options: dict[str, Any]) -> disk.Entry:
    name, entry = present(call, path, options)
    may_fail((EACCES,), name)
    disk.note_change()
    return outside_result(entry, "None")


def chmod(path: object, mode: int, **options: object) -> None:
    entry = _restamp("os.chmod", path, options)
    outside_call("os.chmod(..., {})", mode)
    entry.permissions = mode % 0o10000


def utime(path: object, times: None = None, **options: object) -> None:
    if times is not None:
        not_modelled("os.utime with times")
    _restamp("os.utime", path, options).changed_at = None


def fsync(fd: object) -> None:
    outside_call("os.fsync()")
    may_fail()
    outside_result(None)
