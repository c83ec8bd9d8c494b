"""The file system. What lies at a path is drawn when that is first asked, and then only the program changes it."""

# pinaka-file: in-c

from __future__ import annotations

from os import fspath

from _pinaka.native.core import assume, not_modelled, note, plain
from _pinaka.native.outside import (
    is_concrete_run,
    is_importing,
    kind_in_source,
    may_remember,
    outside_between,
    outside_names,
    outside_text,
    recalls_world,
    unseen_calls,
)
from _pinaka.native.paths import some_int, usually
from _pinaka.native.text import is_known_text

from _world import EACCES, ENOENT, ENOTDIR, SYSTEM_TEXT, between, fail, fail_somehow, may_fail, on_sleep, rarely, refuse
from _world.postponed import import_order

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

# What cannot be reached counts as absent.
ABSENT, FILE, FOLDER = 0, 1, 2
_NAME = "\x01.0\ud7ff\ue000\U0010ffff"


class Entry:
    """What lies at a path. Its kind stays symbolic until a call depends on it."""

    def __init__(self, kind: int) -> None:
        self.become(kind)
        self.is_ours = False

    def become(self, kind: int) -> None:
        self.kind = kind
        self.stamp = unseen_calls()
        self.is_overtaken = False  # another entry has been changed since, which may be this one spelt otherwise
        self.is_ours = True  # all that it holds was put there by this run
        self.text: str | None = None  # of a file, once that is known
        self.codec = "latin-1"  # which makes bytes of the text
        self.is_exact = True  # else decoding has lost something of them, such as the ends of lines
        self.size: int | None = None  # as drawn while the bytes are not known
        self.permissions: int | None = None
        self.changed_at: float | None = None
        self.writer: Any = None  # the stream that wrote last

    def is_fully_known(self) -> bool:
        """Whether all that a folder holds has an entry."""
        return self.is_ours and may_remember()

    def take_content(self, other: Entry) -> None:
        self.is_ours, self.size = other.is_ours, other.size
        self.text, self.codec, self.is_exact = other.text, other.codec, other.is_exact


_entries: dict[str, Entry] = {}
_listings: dict[str, list[str]] = {}
_made_by_import: list[str] = []  # folders
_is_changed = False
_working_folder: str | None = None  # once it has been asked for


def spelling(path: Any) -> str:
    if isinstance(path, int):
        not_modelled("a file descriptor")
    name = fspath(path)
    return name.decode() if isinstance(name, bytes) else plain(name)


def _is_within(path: str, folder: str) -> bool:
    return path.startswith(folder + "/")


def _is_child(path: str, folder: str) -> bool:
    return _is_within(path, folder) & ("/" not in path[len(folder) + 1 :])


def find(path: str) -> Entry:
    """The entry at a path that the system accepts."""
    if "\0" in path:
        refuse(ValueError("embedded null byte"), "ValueError('embedded null byte')")
    return entry_at(path)


def working_folder() -> str:
    global _working_folder
    if _working_folder is None:
        _working_folder = "/" + outside_text(SYSTEM_TEXT)
        if is_concrete_run() and _working_folder != "/":
            assume(all(part not in ("", ".", "..") for part in _working_folder[1:].split("/")))
    return _working_folder


def _parts(path: str) -> list[str]:
    """Those of a constant path, from the root if the working folder is known."""
    if not path.startswith("/") and _working_folder is not None and is_known_text(_working_folder):
        path = _working_folder + "/" + path
    parts = ["/" if path.startswith("/") else "."]
    for part in path.split("/"):
        if part == ".." and parts[-1] not in ("/", ".", ".."):
            parts.pop()
        elif part not in ("", "."):
            parts.append(part)
    return parts


def _spelt_otherwise(path: str) -> Entry | None:
    """The entry of a known path that leads to the same place. For a finding, all paths are constants."""
    if _entries and is_known_text(path) and path != "":
        parts = _parts(path)
        for known, entry in _entries.items():
            if is_known_text(known) and known != "" and _parts(known) == parts:
                return entry
    return None


def entry_at(path: str) -> Entry:
    if _is_changed and import_order():
        not_modelled("a file that the import read, once files have been changed,")
    if is_known_text(path) and len(path) > 2 and not path.startswith(".//"):
        path = path.removeprefix("./").removesuffix("/") or path
    entry = _entries.get(path) or _spelt_otherwise(path)
    if entry is None:
        note("only this run changes the files, which are plain files and folders")
        entry = Entry((kind_in_source(path) if is_known_text(path) else ABSENT) or 2 - between(0, 2))
        _fit(path, entry.kind)
        for folder in _made_by_import if not import_order() else ():
            assume((entry.kind == FOLDER) | (path != folder))
        if may_remember(path):
            _entries[path] = entry
    else:
        recalls_world(entry.stamp)
        if entry.is_overtaken:
            return _changed_twin(path, entry)
    return entry


def _changed_twin(path: str, entry: Entry) -> Entry:
    """The entry itself, or one that the program has changed under what may be another spelling of its path."""
    for known, other in _entries.items():
        if other is entry or (is_known_text(path) and is_known_text(known)) or not (other.is_ours or other.writer):
            continue
        if not usually(some_int("two spellings of one path") == 0, 1):
            assume((not _is_within(path, known)) & (not _is_within(known, path)))
            assume(path.rpartition("/")[2] == known.rpartition("/")[2])
            return other
    return entry


def overtake_others(changed: Entry) -> None:
    if not all([is_known_text(path) for path in _entries]):
        for entry in _entries.values():
            entry.is_overtaken = entry is not changed


def expect_folder(path: str) -> None:
    """An import's call that makes a folder is skipped, but that the folder is there is not forgotten."""
    if is_importing():
        note("no earlier call removes a folder that the import makes")
        _made_by_import.append(path)


def _fit(path: str, kind: int) -> None:
    """Holds a new entry to what is known of those around it."""
    is_folder = (path == ".") | (path == "..") | (path == "/")
    is_absent = (path == "") | ("\0" in path)
    is_plain = not path.endswith(("/", "."))  # else it may be another spelling of a known folder
    for known, other in _entries.items():
        is_folder |= (other.kind != ABSENT) & (path != "") & _is_within(known, path)
        is_absent |= (
            ((other.kind != FOLDER) | (other.is_fully_known() & is_plain)) & (known != "") & _is_within(path, known)
        )
    assume(((kind == FOLDER) | (not is_folder)) & ((kind == ABSENT) | (not is_absent) | is_folder))
    if is_concrete_run():
        assume(kind != FILE or not path.endswith(("/", "/.", "/..")))
        for folder, names in _listings.items():
            assume(not _is_child(path, folder) or (kind != ABSENT) == (path[len(folder) + 1 :] in names))


def _has_folder(path: str) -> bool:
    """Whether the folder around a path is known to be there."""
    is_there = "/" not in path
    for known, other in _entries.items():
        is_there |= (other.kind == FOLDER) & _is_child(path, known)
    return is_there & (path != "")


def fail_as_absent(path: str) -> NoReturn:
    if rarely():
        assume((path != "") & (not _has_folder(path)))
        fail_somehow((EACCES, ENOTDIR), path)
    fail(ENOENT, path)


def create(path: str, entry: Entry, kind: int) -> None:
    """Makes something where there was nothing, or fails."""
    is_blocked = path == ""
    for known, other in _entries.items():
        is_blocked |= (other.kind != FOLDER) & (known != "") & _is_within(path, known)
    if is_blocked:
        fail(ENOENT, path)
    if rarely():
        assume(not _has_folder(path))
        fail(ENOTDIR if rarely() else ENOENT, path)
    may_fail((EACCES,), path)
    change(entry, kind)


def change(entry: Entry, kind: int) -> None:
    note_change()
    _listings.clear()
    entry.become(kind)
    overtake_others(entry)


def forget() -> None:
    note_change()
    _entries.clear()
    _listings.clear()


def forget_others() -> None:
    """While the program sleeps, the file that it waits for may come, or go."""
    for path in [path for path, entry in _entries.items() if not entry.is_ours and entry.writer is None]:
        if not any([entry.is_ours for entry in within(path)]):
            del _entries[path]
    if _listings:
        _listings.clear()


on_sleep.append(forget_others)


def note_change() -> None:
    global _is_changed
    if import_order():
        not_modelled("a change to a file during the import")
    _is_changed = True


def within(folder: str) -> list[Entry]:
    """What is known to lie in a folder, at any depth."""
    return [entry for path, entry in _entries.items() if (entry.kind != ABSENT) & _is_within(path, folder)]


def knows_within(folder: str) -> bool:
    return any(_is_within(path, folder) for path in _entries)


def around(path: str) -> list[Entry]:
    """What is known of the folders that lead to a path."""
    return [entry for known, entry in _entries.items() if (known != "") & _is_within(path, known)]


def make_way(path: str) -> None:
    """Makes the folders that lead to a path, within those of which all is known."""
    for known, entry in list(_entries.items()):
        if entry.is_ours and (known != "") & _is_within(path, known) and not _is_child(path, known):
            rest = path[len(known) + 1 :]
            if not is_known_text(rest):
                not_modelled("several new folders, with symbolic names, in a new one")
            for part in rest.rstrip("/").split("/")[:-1]:
                known += "/" + part
                if entry_at(known).kind == ABSENT:
                    change(entry_at(known), FOLDER)


def place(path: str, kind: int) -> Entry:
    """Puts something new at a path that nothing has asked about."""
    entry = Entry(kind)
    change(entry, kind)
    if may_remember(path):
        _entries[path] = entry
    return entry


def names_in(folder: str, entry: Entry) -> list[str]:
    if folder in _listings:
        return _listings[folder].copy()
    if entry.is_ours:
        ours = [path[len(folder) + 1 :] for path, e in _entries.items() if (e.kind != ABSENT) & _is_child(path, folder)]
        if len(ours) < 2 and may_remember():
            return ours
    names = outside_names(_NAME)
    if is_concrete_run():
        assume(len(set(names)) == len(names) and "." not in names and ".." not in names)
        assume(not entry.is_ours or len(names) == len(ours))
        for path, other in _entries.items():
            assume(not _is_child(path, folder) or (other.kind != ABSENT) == (path[len(folder) + 1 :] in names))
    if may_remember(folder):
        _listings[folder] = names
    return names.copy()


def stamps_of(entry: Entry) -> tuple[int, float]:
    """Its permissions, and when it was changed."""
    if entry.permissions is None:
        entry.permissions = 0o777 - between(0, 0o777)
    if entry.changed_at is None:
        entry.changed_at = outside_between(1e9, 2.0**32)
    return entry.permissions, entry.changed_at


def require_flushed(entry: Entry) -> None:
    if entry.writer is not None and entry.writer.is_dirty:
        not_modelled("a file whose writer has not been flushed")


def require_no_link(entry: Entry) -> None:
    if not entry.is_ours and rarely():
        not_modelled("a symbolic link")
