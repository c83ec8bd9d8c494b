"""A model of subprocess: a command may fail to start, and else ends with any status and any output."""

from __future__ import annotations

from os import fspath

from _pinaka.native.core import make_alias, not_modelled
from _pinaka.native.outside import outside_call, outside_error, outside_result, outside_text, outside_value
from _pinaka.native.text import unknown_text
from _pinaka.native.threads import may_block
from _pinaka.operators import choose
from _world import EACCES, ENOENT, between, forget_files, may_fail, rarely, refuse, refuse_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PIPE, STDOUT, DEVNULL = -1, -2, -3
_IGNORED = ("cwd", "env", "stdin", "bufsize", "close_fds", "start_new_session", "executable")
_stdout = property(lambda error: error.output, lambda error, value: setattr(error, "output", value))


class SubprocessError(Exception):
    pass


class CalledProcessError(SubprocessError):
    def __init__(self, returncode: int, cmd: object, output: object = None, stderr: object = None) -> None:
        self.returncode, self.cmd, self.output, self.stderr = returncode, cmd, output, stderr

    stdout = _stdout

    def __str__(self) -> str:
        if self.returncode < 0:
            return f"Command '{self.cmd}' died with {unknown_text('the name of a signal')}."
        return f"Command '{self.cmd}' returned non-zero exit status {self.returncode}."


class TimeoutExpired(SubprocessError):
    def __init__(self, cmd: object, timeout: float, output: object = None, stderr: object = None) -> None:
        self.cmd, self.timeout, self.output, self.stderr = cmd, timeout, output, stderr

    stdout = _stdout

    def __str__(self) -> str:
        return f"Command '{self.cmd}' timed out after {self.timeout} seconds"


class CompletedProcess:
    def __init__(self, args: object, returncode: int, stdout: object = None, stderr: object = None) -> None:
        self.args, self.returncode, self.stdout, self.stderr = args, returncode, stdout, stderr

    @classmethod
    def __class_getitem__(cls, key: object) -> Any:
        return make_alias(cls, key)

    def check_returncode(self) -> None:
        if self.returncode:
            raise outside_error(CalledProcessError(self.returncode, self.args, self.stdout, self.stderr))

    def __repr__(self) -> str:
        streams = (("stdout", self.stdout), ("stderr", self.stderr))
        shown = "".join([f", {name}={value!r}" for name, value in streams if value is not None])
        return f"{type(self).__name__}(args={self.args!r}, returncode={self.returncode!r}{shown})"


def _require_command(args: Any) -> None:
    if isinstance(args, (list, tuple)):
        args[0]  # noqa: B018
        for word in args:
            fspath(word)
    else:
        fspath(args)


def _output(stream: object, is_text: bool) -> object:
    if stream != PIPE:
        return None
    return outside_text("\0\f\x0e\ud7ff\ue000\U0010ffff") if is_text else outside_value(bytes)


def run(
    args: object,
    *,
    input: object = None,
    capture_output: bool = False,
    timeout: float | None = None,
    check: bool = False,
    stdout: object = None,
    stderr: object = None,
    shell: bool = False,
    text: bool | None = None,
    universal_newlines: bool | None = None,
    encoding: str | None = None,
    errors: str | None = None,
    **options: object,
) -> CompletedProcess:
    for option in options:
        if option not in _IGNORED:
            not_modelled(f"subprocess.run with {option}")
    if capture_output:
        if stdout is not None or stderr is not None:
            raise ValueError("stdout and stderr arguments may not be used with capture_output.")
        stdout = stderr = PIPE
    is_text = bool(text or universal_newlines or encoding or errors)
    if encoding not in (None, "utf-8", "utf8", "UTF-8") or not isinstance(input, (str if is_text else bytes) | None):
        not_modelled("subprocess.run with this encoding or input")
    _require_command(args)
    may_block()
    outside_call("subprocess.run({})", args)
    may_fail((ENOENT, EACCES) if not shell or "cwd" in options else ())
    forget_files()
    if timeout is not None and rarely():
        refuse(TimeoutExpired(args, timeout), f"subprocess.TimeoutExpired(..., {timeout!r})")
    if is_text and errors in (None, "strict") and PIPE in (stdout, stderr) and rarely():
        refuse_text("utf-8")
    status = choose(outside_value(bool), between(-64, 255), 0)  # so that many trials get 0
    done = CompletedProcess(args, status, _output(stdout, is_text), _output(stderr, is_text))
    outside_result(done, f"subprocess.CompletedProcess(..., {status}, {done.stdout!r}, {done.stderr!r})")
    if check:
        done.check_returncode()
    return done


def call(args: object, **options: Any) -> int:
    return run(args, **options).returncode


def check_call(args: object, **options: Any) -> int:
    return run(args, check=True, **options).returncode


def check_output(args: object, **options: Any) -> object:
    if "stdout" in options or "check" in options:
        raise ValueError("stdout and check arguments not allowed, they will be overridden.")
    return run(args, stdout=PIPE, check=True, **options).stdout
