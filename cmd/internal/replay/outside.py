"""Stands in for the world: each call that a finding lists gives its listed result, and changes nothing."""

import ast
import contextlib
import datetime
import importlib
import inspect
import io
import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from typing import Any

_WORLD = ("os", "pwd", "secrets", "shutil", "socket", "subprocess", "tempfile", "time", "uuid")
# These do nothing even where they are not listed, as in an import.
_EFFECTS = (
    "os.chmod os.fsync os.makedirs os.mkdir os.remove os.rename os.replace os.rmdir os.system os.unlink os.utime "
    "shutil.copy shutil.copy2 shutil.copyfile shutil.move shutil.rmtree time.sleep"
)
# The methods of a file, and the calls as which their errors are listed.
_FILE_CALLS = dict(read="read", readline="read", __next__="read", write="write", flush="flush", close="flush")
_UNLISTED: Any = object()


def _is_function(name: str) -> bool:
    """Tells whether a listed name is that of a function of the world's modules, and not of unseen code or a method."""
    module, _, attribute = name.rpartition(".")
    return module in (*_WORLD, "os.path") and callable(getattr(importlib.import_module(module), attribute, None))


class _Listed:
    """A result. The name of `open('a').read()` is open.read, and its subject is 'a'."""

    def __init__(self, call: str, result: str, file: str, line: int) -> None:
        self.result, self.file, self.line = result, os.path.basename(file), line
        self.name, _, rest = call.partition("(")
        self.subject: Any = None
        with contextlib.suppress(SyntaxError, ValueError, AttributeError, IndexError):
            node: Any = ast.parse(call, mode="eval").body
            if self.name in ("open", "socket.socket") and isinstance(node.func, ast.Attribute):
                self.name, node = f"{self.name}.{node.func.attr}", node.func.value
            if rest[:1] in "'\"" and not self.name.startswith("tempfile"):
                self.subject = ast.literal_eval(node.args[0])

    def is_about(self, subject: object) -> bool:
        """A path that starts at __file__ moves with the project."""
        if isinstance(subject, str) and self.subject and subject[:1] == self.subject[:1] == "/":
            return os.path.basename(subject) == os.path.basename(str(self.subject))
        return self.subject in (None, subject)

    def value(self) -> Any:
        return eval(self.result, {name: importlib.import_module(name) for name in _WORLD if name + "." in self.result})


class World(contextlib.ExitStack):
    """Within `with`, the listed results are patched in. Each is a call, its result, a file and a line."""

    def __init__(self, results: Iterable[tuple[str, str, str, int]]) -> None:
        super().__init__()
        self.pending = [_Listed(*result) for result in results]
        self.files = {listed.file for listed in self.pending}

    def places(self) -> list[tuple[str, int, bool]]:
        """The program's lines that are running, and whether each is at the top of an imported module."""
        found, frame = [], inspect.currentframe()
        while frame is not None and frame.f_globals.get("__name__") != "logging":
            file = os.path.basename(frame.f_code.co_filename)
            if file in self.files:
                found.append((file, frame.f_lineno, frame.f_code.co_name == "<module>"))
            frame = frame.f_back
        return found

    def take(self, name: str, subject: object = None, *, anywhere: bool = True) -> Any:
        """Gives or raises the next result that is listed for this line or, as lines move, for any in a function."""
        subject = os.fsdecode(subject) if isinstance(subject, (bytes, os.PathLike)) else subject
        places = self.places()
        alike = [one for one in self.pending if one.name == name and one.is_about(subject)]
        here = [one for one in alike if any(place[:2] == (one.file, one.line) for place in places)]
        for one in here or (alike if anywhere and not any(place[2] for place in places) else []):
            self.pending.remove(one)
            if isinstance(value := one.value(), BaseException):
                raise value
            return value
        return _UNLISTED

    def set(self, name: str, value: object) -> None:
        module, _, attribute = name.rpartition(".")
        owner = importlib.import_module(module)
        self.callback(setattr, owner, attribute, getattr(owner, attribute))
        setattr(owner, attribute, value)

    def patch(self, name: str, stand_in: Callable[..., Any]) -> None:
        """The stand-in answers only the program, and may leave a call to the real function."""
        module, _, attribute = name.rpartition(".")
        real = getattr(importlib.import_module(module), attribute)

        def patched(*args: Any, **options: Any) -> Any:
            result = stand_in(*args, **options) if self.places() else _UNLISTED
            return real(*args, **options) if result is _UNLISTED else result

        self.set(name, patched)

    def answer(self, name: str, unlisted: object = _UNLISTED) -> Callable[..., Any]:
        def stand_in(*args: object, **options: object) -> Any:
            result = self.take(name, next(iter([*args, *options.values()]), None))
            return unlisted if result is _UNLISTED else result

        return stand_in

    def __enter__(self) -> "World":
        names = {listed.name for listed in self.pending}
        if not names:
            return self
        self.set_environment()
        for name in sorted(names.union(_EFFECTS.split())):
            if _is_function(name):
                self.patch(name, self.answer(name, None if name in _EFFECTS.split() else _UNLISTED))
        for name, stand_in in (
            ("builtins.open", self.open),
            ("io.open", self.open),
            ("builtins.input", self.answer("input")),
            ("tempfile.NamedTemporaryFile", self.temporary_file),
            ("tempfile.TemporaryFile", self.temporary_file),
            ("subprocess.run", self.run),
            ("subprocess.call", lambda *args, **options: self.run(*args, **options).returncode),
            ("secrets.choice", lambda items: items[sys.modules["secrets"].randbelow(len(items))]),
        ):
            self.patch(name, stand_in)
        if "os.listdir" in names:
            self.patch("os.scandir", _Scan)
        if "sys.argv" in names:
            self.set("sys.argv", next(listed.value() for listed in self.pending if listed.name == "sys.argv"))
        if "sys.stdin" in names:
            text = next(listed.value() for listed in self.pending if listed.name == "sys.stdin")
            self.set("sys.stdin", self.stream("sys.stdin", None, text, "r", newline="\n"))
        if any(name.startswith("socket.") for name in names):
            self.set("socket.socket", self.socket())
        if names & {"asyncio.timer_lag", "time.sleep"}:
            self.set_timers()
        if "time.time_ns" in names:
            self.set_dates()
        return self

    def set_timers(self) -> None:
        """Runs event loops on a virtual clock. A timer that is due with an earlier one lags by its listed rounds."""
        asyncio = importlib.import_module("asyncio")
        loop_class = asyncio.BaseEventLoop
        run_once, timers, now = loop_class._run_once, list[list[Any]](), [0.0]

        def call_at(loop: Any, when: float, callback: Any, *args: object, context: object = None) -> Any:
            when = round(when, 9)
            is_tied = any(other == when and not handle.cancelled() for other, _, handle in timers)
            lag = self.take("asyncio.timer_lag") if is_tied else 0
            handle = asyncio.TimerHandle(when, callback, args, loop, context)
            timers.append([when, 0 if lag is _UNLISTED else lag, handle])
            timers.sort(key=lambda timer: timer[0])
            return handle

        def run_round(loop: Any) -> None:
            timers[:] = [timer for timer in timers if not timer[2].cancelled()]
            if timers and not loop._ready and not loop._stopping:
                timers[0][1] = 0
                if timers[0][0] > now[0]:
                    now[0] = max(timers[0][0], round(now[0] + 0.001, 9))  # the shortest wait
            while timers and timers[0][0] <= now[0] and timers[0][1] == 0:
                loop._ready.append(timers.pop(0)[2])
            if timers and timers[0][0] <= now[0]:
                timers[0][1] -= 1
            run_once(loop)

        def sleep(seconds: float, listed_sleep: Callable[[float], None] = time.sleep) -> None:
            listed_sleep(seconds)
            now[0] += seconds if asyncio._get_running_loop() else 0

        self.set("time.sleep", sleep)
        for name, method in (("call_at", call_at), ("_run_once", run_round), ("time", lambda _: now[0])):
            self.callback(setattr, loop_class, name, getattr(loop_class, name))
            setattr(loop_class, name, method)

    def set_environment(self) -> None:
        self.callback(time.tzset)
        self.callback(os.environ.update, dict(os.environ))
        self.callback(os.environ.clear)
        for listed in sorted(self.pending, key=lambda one: one.name != "os.environ.copy"):
            if listed.name == "os.environ.copy":
                os.environ.clear()
                os.environ.update(listed.value())
            elif listed.name == "os.environ.get" and listed.result != "None":
                os.environ[str(listed.subject)] = listed.value()
            elif listed.name == "os.environ.get" and listed.subject in os.environ:
                del os.environ[listed.subject]
            elif listed.name == "time.timezone":
                hours, minutes = divmod(abs(listed.value()) // 60, 60)
                os.environ["TZ"] = f"LOC{'-' if listed.value() < 0 else '+'}{hours}:{minutes:02}"
                time.tzset()

    def set_dates(self) -> None:
        """These read the clock in C, where no patch reaches."""

        class Alike(type):
            def __instancecheck__(cls, value: object) -> bool:
                return isinstance(value, cls.__mro__[1]) if cls in made else super().__instancecheck__(value)

        real = datetime.datetime

        def now(tz: Any = None) -> Any:
            seconds, rest = divmod(time.time_ns(), 10**9)
            return real.fromtimestamp(seconds, tz).replace(microsecond=rest // 1000)

        readers = {"now": now, "today": now, "utcnow": lambda: now(datetime.UTC).replace(tzinfo=None)}
        made = (
            Alike("datetime", (real,), {name: staticmethod(reader) for name, reader in readers.items()}),
            Alike("date", (datetime.date,), {"today": staticmethod(lambda: now().date())}),
        )
        for cls in made:
            self.set("datetime." + cls.__name__, cls)
        for name in ("time.localtime", "time.gmtime", "time.ctime"):
            read = getattr(time, name[5:])
            self.patch(name, lambda at=None, read=read: read(time.time_ns() // 10**9 if at is None else at))
        self.patch("time.strftime", lambda form, *at: _UNLISTED if at else time.strftime(form, time.localtime()))

    def open(self, file: Any, mode: str = "r", buffering: int = -1, *args: Any, **options: Any) -> Any:
        content = self.take("open", file)
        if content is _UNLISTED and not set(mode) & set("wax+"):
            return _UNLISTED
        return self.stream("open", file, "" if content is _UNLISTED else content, mode, *args, **options)

    def temporary_file(self, mode: str = "w+b", *_: object, **options: Any) -> Any:
        path = self.take("tempfile.NamedTemporaryFile")
        return self.stream("open", path, "", mode, options.get("encoding"), None, options.get("newline"))

    def stream(
        self,
        name: str,
        path: Any,
        content: Any,
        mode: str,
        encoding: Any = None,
        errors: Any = None,
        newline: Any = None,
    ) -> Any:
        """A file in memory, whose methods raise the errors that are listed for them."""
        base: Any = io.BytesIO if "b" in mode else io.TextIOWrapper

        def guarded(method: str, listed_as: str) -> Callable[..., Any]:
            def call(stream: object, *args: object) -> Any:
                if "+" not in mode and listed_as == ("write" if "r" in mode else "read"):
                    raise io.UnsupportedOperation(listed_as)
                self.take(f"{name}.{listed_as}", path, anywhere=False)
                return getattr(base, method)(stream, *args)

            return call

        members: dict[str, Any] = {method: guarded(method, kind) for method, kind in _FILE_CALLS.items()}
        members.update(name=os.fspath(path or "<stdin>"), mode=mode, fileno=lambda _: -1)
        if "b" in mode:
            members["seek"] = _seek
        cls = type(base.__name__, (base,), members)
        encoding = "utf-8" if encoding in (None, "locale") else encoding
        if encoding == "ascii":
            content = content.replace("\ufffd", "\udcff")  # a byte that errors="replace" reads so
        data = content if isinstance(content, bytes) else content.encode(encoding, "surrogateescape")
        stream = cls(data) if "b" in mode else cls(io.BytesIO(data), encoding, errors, newline)
        stream.seek(0, io.SEEK_END if "a" in mode else io.SEEK_SET)
        return stream

    def run(self, args: Any, *, check: bool = False, **_: object) -> Any:
        done = self.take("subprocess.run", args)
        if done is _UNLISTED:
            raise FileNotFoundError(2, "No such file or directory")
        done.args = args
        if check:
            done.check_returncode()
        return done

    def socket(self) -> type:
        methods = "accept bind close connect connect_ex getsockname listen recv send sendall shutdown"
        methods += " setblocking setsockopt settimeout"
        members: dict[str, Any] = {
            name: staticmethod(self.answer("socket.socket." + name, None)) for name in methods.split()
        }
        members.update(__init__=lambda *_, **__: None, __enter__=lambda it: it, __exit__=lambda *_: None)
        return type("socket", (), members)


def _seek(stream: io.BytesIO, offset: int, whence: int = 0) -> int:
    """Unlike a BytesIO, a file refuses a position before its start."""
    if offset + (0, stream.tell(), len(stream.getvalue()))[whence] < 0:
        raise OSError(22, "Invalid argument")
    return io.BytesIO.seek(stream, offset, whence)


class _Entry(os.PathLike[str]):
    def __init__(self, folder: str, name: str) -> None:
        self.name, self.path = name, os.path.join(folder, name)

    def __fspath__(self) -> str:
        return self.path

    def is_dir(self, **_: object) -> bool:
        return os.path.isdir(self.path)

    def is_file(self, **_: object) -> bool:
        return not self.is_dir()

    def is_symlink(self) -> bool:
        return False

    is_junction = is_symlink

    def stat(self, **_: object) -> os.stat_result:
        return os.stat(self.path)


class _Scan(contextlib.ExitStack):
    """os.scandir, over the patched os.listdir."""

    def __init__(self, folder: Any = ".") -> None:
        super().__init__()
        self.entries = iter([_Entry(os.fspath(folder), name) for name in os.listdir(folder)])

    def __iter__(self) -> Iterator[_Entry]:
        return self.entries

    def __next__(self) -> _Entry:
        return next(self.entries)
