import errno
import io
import os.path
import time
import uuid


def text_lines(text: str):
    """
    try: "a\\r\\nb\\rc\\n\\nd"
    """
    return [list(io.StringIO(text, newline)) for newline in (None, "", "\n", "\r", "\r\n")]


def text_reads(text: str, size: int):
    stream = io.StringIO(text)
    return stream.readline(size), stream.read(size), stream.tell(), stream.readlines(size), stream.read()


def text_writes(text: str, at: int):
    stream = io.StringIO("abc")
    stream.seek(at)
    return stream.write(text), stream.tell(), stream.getvalue(), stream.truncate(2), stream.getvalue(), stream.seek(0, 2)


def text_printed(n: int):
    with io.StringIO() as stream:
        print(n, "x", sep="-", file=stream)
        text = stream.getvalue()
    return text, stream.closed, isinstance(stream, io.TextIOBase)


def wrapped(text: str):
    target = io.BytesIO()
    writer = io.TextIOWrapper(target, encoding="utf-8", newline="\r\n")
    writer.write(text)
    before = target.getvalue()
    writer.flush()
    return before, target.getvalue(), list(io.TextIOWrapper(io.BytesIO(target.getvalue()), encoding="latin-1"))


def closed_text(n: int):
    stream = io.StringIO()
    stream.close()
    return stream.read(n)


def byte_moves(offset: int, whence: int):
    stream = io.BytesIO(b"ab\ncd\n")
    stream.read(1)
    return stream.seek(offset, whence), stream.readlines(3), stream.write(b"\xff"), stream.getvalue()


def system_errors(code: int):
    """
    try: 13
    try: 110
    """
    errors = [OSError(code, "text"), OSError(code, "text", "a"), OSError(code, "text", "a", None, "b"), OSError(code)]
    return [(type(e).__name__, str(e), e.args, e.errno, e.filename, e.errno == errno.ENOENT) for e in errors]


class Unreachable(ConnectionError):
    def __init__(self, host):
        super().__init__(111, host)


def derived_error(host: str):
    error = Unreachable(host)
    return error.args, error.errno, error.strerror, str(error)


def universal_time():
    moments = [time.gmtime(seconds) for seconds in (0, 951782400.5, 951868799, 4107542400, -86401, -(2**34))]
    return [(tuple(m), m.tm_gmtoff, time.strftime("%F %T %j %a %A %B %I%p %y%%", m), time.asctime(m)) for m in moments]


def time_of_day(seconds: int):
    moment = time.gmtime(seconds)
    return moment.tm_hour, moment.tm_min, moment.tm_sec, moment.tm_wday


def identifiers():
    texts = ["{12345678-1234-5678-9234-567812345ABC}", "urn:uuid:" + "0" * 32, "+" + "f" * 31]
    made = [uuid.UUID(text) for text in texts] + [uuid.UUID(int=2**127, version=4), uuid.UUID(bytes=b"a" * 16)]
    return [(repr(u), u.hex, u.int, u.bytes, u.version, u.variant, u < made[0], hash(u)) for u in [*made, uuid.NAMESPACE_X500]]


def bad_identifier(text: str):
    return uuid.UUID(text).hex


def normal_paths():
    return [os.path.normpath(path) for path in ("", "/..", "//a/./b/", "///a//..", "../a/../..", b"a/b/..")]
