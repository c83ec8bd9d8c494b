"""Unseen code among the language's other features and the standard library. See values.py."""

import os, enum, functools, json, logging, contextlib, dataclasses, collections
from typing import Any, Generic, TypeVar
import lib
try:
    import fast
    HAVE = True
except ImportError:
    fast = None
    HAVE = False
from stars import *
log = logging.getLogger(__name__)
engine = lib.create_engine(os.environ["URL"], pool=lib.Pool())
pool = lib.Pool(**{"url": os.getenv("URL")})
T = TypeVar("T")


class Color(enum.Enum):
    R = 1
    G = 2


class Repo(lib.Repo[T], Generic[T], metaclass=lib.Meta):
    def f(self, n: int):  # ZeroDivisionError
        self.q.all()
        return 1 // n


@dataclasses.dataclass
class Svc:
    db: lib.Db
    n: int = 0
    def go(self):  # ZeroDivisionError
        self.db.commit()
        return 1 // self.n


class Client:
    def __init__(self):
        self.r = lib.Redis()
    def get(self, k: str, n: int):  # ZeroDivisionError
        self.r.get(k)
        return 1 // n
    def put(self, k: str):  # outside verified
        self.r.set(k, 1)


class Inj:
    def __init__(self, c: lib.Conn):
        self.c = c
    def put(self, k: str):  # outside verified
        self.c.set(k, 1)


class Unit:
    def __init__(self, factory=engine):
        self.factory = factory

    def run(self, n: int):  # ZeroDivisionError
        self.session = self.factory()
        self.session.begin()
        return 1 // n


def connects():  # outside verified
    return engine.connect(), pool.take()


def opt(n: int):  # outside verified
    return fast.f(n) if HAVE else 0


def opt2(n: int):  # outside verified
    if fast is None:
        return 0
    return fast.f(n)


def star(n: int):  # ZeroDivisionError
    whatever(n)
    return 1 // n


def std(n: int):  # ZeroDivisionError
    v = lib.get()
    log.info("x %s", v); print(v)
    json.loads(v); json.dumps({"a": v}); Color(v); sorted([v, v]); max(v, 1)
    return 1 // n


def match(n: int):  # ZeroDivisionError
    match lib.get():
        case {"a": x}: return 1
        case [a, b]: return 2
        case lib.P(x=1): return 1 // n
    return 0


def gen(n: int):  # ZeroDivisionError
    yield from lib.items()
    yield 1 // n


def comp(n: int):  # ZeroDivisionError
    xs = [r.id for r in lib.rows() if r.ok]
    d = {r.id: r for r in lib.rows()}
    for i, r in enumerate(lib.rows()):
        d[i] = r
    return 1 // n


def first():  # IndexError
    return [r.id for r in lib.rows()][0]


def guarded_first():  # outside
    rows = lib.rows()
    if len(rows) == 0:
        return 0
    return [r.id for r in rows][0]


def two_passes():  # outside
    rows = lib.rows()
    a = [1 for r in rows]
    b = [2 for r in rows]
    return [b[i] for i in range(len(a))]


def twice_called():  # outside
    if lib.has("k"):
        x = 1
    if lib.has("k"):
        return x


@functools.cache
def _c(x): return 1 // 0


def cached():  # outside outside
    return _c(lib.get())


def fin(n: int):  # outside verified
    c = None
    try:
        c = lib.connect()
    finally:
        if c is not None:
            c.close()


def fin2(n: int):  # UnboundLocalError verified
    try:
        c = lib.connect()
    finally:
        c.close()


def retry():  # outside
    for _ in range(5):
        try:
            return lib.get()
        except lib.Timeout as e:
            last = e
    raise last


def post(n: int) -> object:  # outside outside
    """post: _ > 0"""
    return lib.f(n)


def loop_trusted(xs: list[int]):  # outside verified
    for x in xs:
        lib.put(x)


def loop_rows():  # outside verified
    t = 0
    for r in lib.rows():
        t += 1
    return t


def strs(s: str):  # ZeroDivisionError
    lib.f(s + "a", s.upper(), [s], 1.5)
    return 1 // len(s)


def key(d: dict[str, int]):  # outside verified
    k = lib.key()
    return d[k] if k in d else d.get(k, 0)


def alias(a: list[int], b: list[int]):  # outside outside
    if a is b:
        lib.fill(a)
        return b[0]


def stack(n: int):  # ZeroDivisionError
    with contextlib.ExitStack() as s:
        s.enter_context(lib.open())
        return 1 // n


@contextlib.contextmanager
def _tx():
    s = lib.Session()
    try:
        yield s
        s.commit()
    except Exception:
        s.rollback()
        raise


def uses_tx(n: int):  # ZeroDivisionError
    with _tx() as s:
        s.add(1 // n)


def uses_tx_ok(n: int):  # outside verified
    with _tx() as s:
        s.add(n)


def inst():  # outside
    v = lib.get()
    if isinstance(v, int): x = 1
    elif isinstance(v, str): x = 2
    else: assert False
    return x


def flag():  # outside outside
    ok = lib.get() == 3
    assert ok, "no"


def flag2():  # outside outside
    if lib.get() != 3:
        raise AssertionError


def listed_len():  # outside outside
    return [1, 2][len(list(lib.rows()))]
