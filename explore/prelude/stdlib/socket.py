"""A model of socket: the other side may send anything, and each call may fail."""

from __future__ import annotations

from enum import IntEnum

from _pinaka.native.core import assume, not_modelled
from _pinaka.native.outside import outside_call, outside_result, outside_text, outside_value
from _pinaka.native.text import latin1
from _pinaka.native.threads import may_block
from _pinaka.operators import as_size
from _world import EACCES, EPIPE, between, may_fail, rarely, refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Self


# The numbers are Linux's.
class _AddressFamily(IntEnum):
    AF_UNSPEC, AF_UNIX, AF_INET, AF_INET6 = 0, 1, 2, 10


class _SocketKind(IntEnum):
    SOCK_STREAM, SOCK_DGRAM = 1, 2


AF_UNSPEC, AF_UNIX, AF_INET, AF_INET6 = _AddressFamily
SOCK_STREAM, SOCK_DGRAM = _SocketKind
SOL_SOCKET, SO_REUSEADDR, SO_KEEPALIVE, IPPROTO_TCP, TCP_NODELAY = 1, 2, 9, 6, 1
SHUT_RD, SHUT_WR, SHUT_RDWR = 0, 1, 2
error, timeout = OSError, TimeoutError

_EAGAIN, _ABORTED, _RESET, _TIMED_OUT, _REFUSED = 11, 103, 104, 110, 111
_BROKEN = (_RESET, _TIMED_OUT, _REFUSED, _ABORTED)
_HOST_NAME = "-.09AZaz"

_GLOBAL_DEFAULT_TIMEOUT = object()  # http.client and many packages pass it for no timeout
_name: str | None = None


class gaierror(OSError):
    pass


class herror(OSError):
    pass


def _may_not_resolve() -> None:
    if rarely():
        refuse(gaierror(-2, "Name or service not known"), "socket.gaierror(-2, 'Name or service not known')")


def _address() -> str:
    return f"{between(0, 255)}.{between(0, 255)}.{between(0, 255)}.{between(0, 255)}"


class socket:
    def __init__(self, family: int = AF_INET, type: int = SOCK_STREAM, proto: int = 0, fileno: object = None) -> None:
        if fileno is not None:
            not_modelled("a socket of a file descriptor")
        self.family, self.type, self.proto = family, type, proto
        self._is_closed = False
        self._wait: float | None = None

    def _call(self, method: str, codes: tuple[int, ...], *arguments: object) -> None:
        if self._is_closed:
            raise OSError(9, "Bad file descriptor")
        may_block()
        outside_call("socket.socket()." + method + "(" + ", ".join(["{}"] * len(arguments)) + ")", *arguments)
        may_fail((*codes, _EAGAIN) if self._wait == 0 else codes)

    def _reach(self, method: str, codes: tuple[int, ...], address: Any) -> None:
        if self.family != AF_INET:
            not_modelled("an address that is not IPv4")
        if not isinstance(address, tuple) or len(address) != 2 or not isinstance(address[0], (str, bytes)):
            raise TypeError("an AF_INET address must be a pair (host, port)")
        if not 0 <= as_size(address[1]) < 2**16:
            raise OverflowError("port must be 0-65535.")
        self._call(method, codes, address)
        _may_not_resolve()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._is_closed = True

    def settimeout(self, value: float | None, /) -> None:
        if value is not None and not value >= 0:
            raise ValueError("Timeout value out of range")
        self._wait = None if value is None else float(value)

    def gettimeout(self) -> float | None:
        return self._wait

    def setblocking(self, flag: bool, /) -> None:
        self._wait = None if flag else 0.0

    def setsockopt(self, level: int, option: int, value: object, /) -> None:
        self._call("setsockopt", (), level, option, value)
        outside_result(None)

    def connect(self, address: object, /) -> None:
        self._reach("connect", (*_BROKEN, EACCES), address)
        outside_result(None)

    def connect_ex(self, address: object, /) -> int:
        self._reach("connect_ex", (), address)
        return outside_result(between(0, 133))

    def bind(self, address: object, /) -> None:
        self._reach("bind", (EACCES,), address)
        outside_result(None)

    def listen(self, backlog: int = 0, /) -> None:
        self._call("listen", ())
        outside_result(None)

    def shutdown(self, how: int, /) -> None:
        self._call("shutdown", (), how)
        outside_result(None)

    def accept(self) -> tuple[socket, tuple[str, int]]:
        self._call("accept", (_TIMED_OUT, _ABORTED))
        peer = (_address(), between(1, 2**16 - 1))
        return outside_result((socket(self.family, self.type), peer), f"(socket.socket(), {peer!r})")

    def getsockname(self) -> tuple[str, int]:
        self._call("getsockname", ())
        return outside_result((_address(), between(0, 2**16 - 1)))

    def send(self, data: bytes, /) -> int:
        size = len(latin1(data))
        self._call("send", (EPIPE, *_BROKEN), data)
        return outside_result(between(min(1, size), size) if self.type == SOCK_STREAM else size)

    def sendall(self, data: bytes, /) -> None:
        latin1(data)
        self._call("sendall", (EPIPE, *_BROKEN), data)
        outside_result(None)

    def recv(self, size: int, /) -> bytes:
        if as_size(size) < 0:
            raise ValueError("negative buffersize in recv")
        self._call("recv", _BROKEN, size)
        data: bytes = outside_value(bytes)
        assume(len(data) <= size)
        return outside_result(data)


def create_connection(
    address: Any, timeout: Any = _GLOBAL_DEFAULT_TIMEOUT, source_address: object = None, *, all_errors: bool = False
) -> socket:
    if all_errors:
        not_modelled("socket.create_connection with all_errors")
    host, port = address
    may_block()
    outside_call("socket.create_connection({})", (host, port))
    _may_not_resolve()
    may_fail((*_BROKEN, EACCES))
    made = socket()
    made.settimeout(None if timeout is _GLOBAL_DEFAULT_TIMEOUT else timeout)
    return outside_result(made, "socket.socket()")


def gethostname() -> str:
    global _name
    outside_call("socket.gethostname()")
    if _name is None:
        _name = outside_text("09AZaz", 1) + outside_text(_HOST_NAME)
    return outside_result(_name)


def gethostbyname(host: str, /) -> str:
    if not isinstance(host, (str, bytes)):
        raise TypeError("gethostbyname() argument 1 must be str")
    outside_call("socket.gethostbyname({})", host)
    _may_not_resolve()
    return outside_result(_address())
