"""The users of the system, as far as os.path.expanduser needs them."""

# pinaka-file: in-c own-module

from __future__ import annotations

from _pinaka.native.core import not_modelled
from _pinaka.native.outside import outside_call, outside_result, outside_text
from _world import SYSTEM_TEXT, rarely, refuse

_users: dict[object, struct_passwd] = {}


# pinaka: inexact-class
class struct_passwd:
    def __init__(self, sequence: tuple[object, ...]) -> None:
        if type(sequence) is not tuple or len(sequence) != 7:
            not_modelled("a struct_passwd of these items")
        self.pw_name, self.pw_dir = sequence[0], sequence[5]

    def __getitem__(self, at: int) -> object:
        if at not in (0, 5):
            not_modelled("this part of a struct_passwd")
        return self.pw_dir if at else self.pw_name


def _user(call: str, key: object, name: str | None) -> struct_passwd:
    outside_call(call, key)
    if key not in _users:
        if rarely():
            refuse(KeyError("no such user"), "KeyError('no such user')")
        login = name or outside_text("az", 1) + outside_text("--09__az")
        _users[key] = struct_passwd((login, "", 0, 0, "", "/" + outside_text(SYSTEM_TEXT), ""))
    user = _users[key]
    return outside_result(user, f"pwd.struct_passwd(({user.pw_name!r}, '', 0, 0, '', {user.pw_dir!r}, ''))")


def getpwuid(uid: int, /) -> struct_passwd:
    return _user("pwd.getpwuid({})", uid, None)


def getpwnam(name: str, /) -> struct_passwd:
    return _user("pwd.getpwnam({})", name, name)
