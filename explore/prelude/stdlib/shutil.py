"""A model of shutil, over our model of the file system."""

from __future__ import annotations

import os

from _pinaka.native.core import assume, not_modelled
from _pinaka.native.outside import outside_call, outside_error, outside_result, outside_text, outside_value
from _world import EACCES, ENOTDIR, SYSTEM_TEXT, between, disk, fail, may_fail
from _world.file_calls import present, transfer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Error(OSError):
    pass


class SameFileError(Error):
    pass


def _transfer(call: str, source: object, target: Any, enters_folder: bool) -> Any:
    old, new = disk.spelling(source), disk.spelling(target)
    outside_call(call + "({}, {})", old, new)
    if enters_folder and disk.find(new).kind == disk.FOLDER:
        target = new = os.path.join(new, os.path.basename(old))
    is_move = call == "shutil.move"
    if old == new and not is_move:
        raise outside_error(outside_result(SameFileError("they are the same file"), "shutil.SameFileError()"))
    transfer(call, old, new, not is_move)
    return outside_result(target, repr(new))


def copyfile(src: object, dst: object, *, follow_symlinks: bool = True) -> Any:
    return _transfer("shutil.copyfile", src, dst, False)


def copy(src: object, dst: object, *, follow_symlinks: bool = True) -> Any:
    return _transfer("shutil.copy", src, dst, True)


def copy2(src: object, dst: object, *, follow_symlinks: bool = True) -> Any:
    return _transfer("shutil.copy2", src, dst, True)


def move(src: object, dst: object, copy_function: object = copy2) -> Any:
    if copy_function is not copy2:
        not_modelled("shutil.move with a copy_function")
    return _transfer("shutil.move", src, dst, True)


def copyfileobj(fsrc: Any, fdst: Any, length: int = 0) -> None:
    while part := fsrc.read(length or 2**16):
        fdst.write(part)


def rmtree(
    path: object, ignore_errors: bool = False, onerror: object = None, *, onexc: object = None, dir_fd: object = None
) -> None:
    if onerror is not None or onexc is not None or dir_fd is not None:
        not_modelled("shutil.rmtree with a handler or a dir_fd")
    try:
        name, entry = present("shutil.rmtree", path)
        if entry.kind == disk.FILE:
            fail(ENOTDIR, name)
        if not (ignore_errors and entry.is_ours):
            may_fail((EACCES,), name)
        for gone in [*disk.within(name), entry]:
            disk.change(gone, disk.ABSENT)
    except OSError:
        if not ignore_errors:
            raise
    outside_result(None)


def which(cmd: str, mode: int = 1, path: str | None = None) -> str | None:
    outside_call("shutil.which({})", cmd)
    if not outside_value(bool):
        return outside_result(None)
    assume(cmd != "")
    return outside_result(cmd if "/" in cmd else outside_text(SYSTEM_TEXT) + "/" + cmd)


def get_terminal_size(fallback: tuple[int, int] = (80, 24)) -> os.terminal_size:
    outside_call("shutil.get_terminal_size()")
    size = os.terminal_size((between(1, 2**31), between(1, 2**31)) if outside_value(bool) else fallback)
    return outside_result(size, f"os.terminal_size(({size[0]}, {size[1]}))")
