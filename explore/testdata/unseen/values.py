"""Each def ends with its verdict: a kind of failure, `outside` or `verified`. A second word is the verdict under --trust."""

from dataclasses import dataclass
from typing import Annotated, Optional

import fastmath
import lib
from lib.errors import Missing
from lib.orm import Base, Column
from web import Depends, HTTPException, Query, Router

router = Router(prefix="/v1")
engine = lib.create_engine(lib.settings.URL + "/db")
if lib.settings.DEBUG:
    LIMIT = 1
else:
    LIMIT = 2


@dataclass
class Order:
    qty: int


@dataclass(frozen=True)
class Point:
    x: int


class User(Base, table=True):
    name = Column("name")
    age: int = 0

    def __init__(self, n: int) -> None:
        super().__init__()
        self.n = n

    def share(self, total: int) -> int:  # ZeroDivisionError
        return total // self.n

    def saved(self) -> object:  # outside outside
        super().save()
        return self.id, len(self), self.age.label, int(self)

    @lib.cached
    def hidden(self, n: int) -> int:  # ZeroDivisionError
        return 1 // n

    @classmethod
    @lib.cached
    def hidden_below(cls, n: int) -> int:  # ZeroDivisionError
        return 1 // n


class Refused(lib.Failure):
    pass


@lib.record
class Row:
    width: int = 0


def positive(f):
    return lambda n: f(n) if n > 0 else 0


def untouched(a: int, session: lib.Session) -> int:  # verified
    return a + 1


def any_use(n: int) -> object:  # outside verified
    v = lib.get(n)
    v.a, v[0] = -v + 1, v[1:].b(*v, **v)
    a, *b = v
    return f"{v:>3} {a!r}", n // v, [1][v:], {1: 2}.get(v), int(v), ",".join([v]), range(v), {v: 1}, v in (1, 2), sum(b), "%d" % v, LIMIT // LIMIT


def true_way() -> int:  # ZeroDivisionError
    return 1 // 0 if lib.ready() else 1


def false_way() -> int:  # ZeroDivisionError
    return 1 if lib.ready() else 1 // 0


def consistent() -> int:  # outside verified
    v = lib.get()
    if v.ok:
        x = 1
    return x if v.ok else 0


def consistent_negation() -> int:  # outside verified
    v = lib.get()
    x = None if v is None else 1
    return x + 1 if v is not None else 0


def related_tests() -> int:  # outside outside
    v = lib.get()
    x = 1 if v > 0 else 0
    return 1 // x if v > 5 else 0


def truth_and_length() -> int:  # outside outside
    rows = lib.rows()
    if not rows:
        return 0
    for row in rows:
        last = row
        break
    return last


def every_case() -> int:  # outside outside
    kind = lib.kind()
    if kind == "a":
        x = 1
    elif kind == "b":
        x = 2
    return x


def second_case() -> int:  # ZeroDivisionError
    kind = lib.kind()
    if kind == "a":
        return 1
    return 1 // 0 if kind == "b" else 2


def changed_by_a_call() -> int:  # outside outside
    job = lib.start()
    if job.done:
        return 0
    job.wait()
    return 1 // 0 if job.done else 1


def asserted() -> None:  # outside outside
    assert lib.get().status == 200


def asserted_later(n: int) -> None:  # AssertionError
    if lib.ready():
        assert n > 0


def no_rows() -> float:  # ZeroDivisionError
    count = 0
    for _ in lib.rows():
        count += 1
    return 1 / count


def loop(n: int) -> None:  # outside
    for row in lib.rows():
        if row.ok:
            lib.put(row)
    while lib.busy():
        pass


def filled() -> int:  # outside outside
    xs = []
    lib.fill(xs)
    return xs[0]


def filled_inside() -> int:  # outside outside
    order = Order(0)
    lib.fill({"orders": [order]})
    return 1 // order.qty


def filled_by_callback() -> int:  # outside outside
    xs = []
    lib.each(lambda x: xs.append(x))
    return xs[0]


def frozen_stays(p: Point) -> int:  # ZeroDivisionError
    lib.log(p)
    return 1 // p.x


def real_container() -> object:  # IndexError
    return [lib.get()][1]


def handler(n: int) -> int:  # ZeroDivisionError verified
    try:
        lib.get()
    except Missing as error:
        lib.log(error.code, str(error))
        return 1 // n
    return 0


def builtin_handler(n: int) -> int:  # ZeroDivisionError verified
    try:
        return lib.get()
    except (KeyError, ValueError):
        return 1 // n


def not_caught(n: int) -> int:  # ZeroDivisionError
    try:
        return 1 // n
    except Missing:
        return 0


def refuses(n: int) -> int:  # outside verified
    if n == 0:
        raise HTTPException(404)
    if n == 1:
        raise Refused("no")
    if n == 2:
        raise ValueError from lib.cause
    return 1 // n


def catches_its_own() -> int:  # outside verified
    try:
        raise Missing("x")
    except Missing:
        return 0


def within(n: int) -> int:  # ZeroDivisionError
    with engine.begin() as connection:
        connection.execute("x")
        return 1 // n


def swallowed(n: int) -> None:  # outside verified
    with lib.suppress(ZeroDivisionError):
        1 // n


async def awaited(n: int) -> int:  # ZeroDivisionError
    async with lib.pool() as pool:
        async for row in await pool.fetch():
            return 1 // n
    return 0


async def awaited_and_declared() -> int:  # ZeroDivisionError
    n: int = await lib.count(await lib.name())
    return 1 // n


def declared_variable() -> int:  # ZeroDivisionError
    n: int = lib.count(lib.name())
    return 1 // n


def declared_elsewhere() -> int:  # outside verified
    n: int = lib.count().total + 1
    return 1 // n


def _find() -> Optional[Order]:
    return lib.find()


def declared_optional() -> int:  # AttributeError
    return _find().qty


def by_stub() -> int:  # ZeroDivisionError
    return 1 // fastmath.size("a")


def by_stub_method() -> int:  # IndexError
    table = fastmath.find("a")
    return 0 if table is None else table.rows()[0]


def by_stub_of_an_input(table: fastmath.Table) -> int:  # IndexError
    return table.rows()[0]


def decorated_class() -> int:  # outside outside
    return 1 // Row(width=3).width + Row.parse("x")


@router.get("/a")
def route(n: int, db: Annotated[lib.Session, Depends(lib.db)], user=Depends(lib.user), limit: int = Depends(lib.limit)) -> int:  # ZeroDivisionError
    db.add(user.name)
    return 1 // n


@router.get("/b")
def constrained_route(size: int = Query(10, ge=1), page: Annotated[int, Query(gt=0)] = 1) -> int:  # outside verified
    return 100 // size // page


@router.get("/c")
@positive
def guarded_route(n: int) -> int:  # outside verified
    return 1 // n


@positive
@router.get("/d")
def wrapped_route(n: int) -> int:  # ZeroDivisionError
    return 1 // (n - 5)


def skipped_generator(n: int) -> int:  # outside outside
    return sum(lib.get() // (1 // (2 - k)) for k in (1, 2))


@router.get("/e")
def returning_route() -> object:  # outside verified
    return lib.response()


def aborts(order: Order | None) -> int:  # outside outside
    if order is None:
        lib.abort(404)
    return order.qty


def warns(n: int) -> int:  # ZeroDivisionError
    if n == 0:
        lib.warn("zero")
    return 1 // n


def compared_by_base() -> None:  # outside outside
    assert User(1) == User(1)


def optional_input(session: lib.Session | None, n: int) -> int:  # AttributeError
    return session.count(n)
