"""Each def ends with its verdict, as in values.py. Those that are `verified` or fail do so with the real libraries too."""

from typing import Annotated, Literal

import attr
import attrs
from annotated_types import Gt, Interval, Len, MultipleOf, Predicate
from pydantic import BaseModel, ConfigDict, EmailStr, Field, PositiveInt, ValidationError, conint, field_validator, model_validator
from pydantic_settings import BaseSettings


class Line(BaseModel):
    qty: int = Field(gt=0)
    cents: int = 0
    sku: str = Field("x", min_length=1, alias="code")
    note: str | None = None

    def unit(self) -> int:  # verified
        return self.cents // self.qty


class Cart(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")
    first: Line
    kind: Literal["a", "b"] = "a"
    sizes: list[PositiveInt] = Field(default_factory=list)


class Span(BaseModel):
    low: int
    high: int

    @model_validator(mode="after")
    def ordered(self):
        if self.low >= self.high:
            raise ValueError("empty")
        return self


class Shifted(BaseModel):
    n: int = Field(gt=0)

    @field_validator("n")
    @classmethod
    def shift(cls, n: int) -> int:
        return n - 1


class Counter(BaseModel):
    left: int = Field(gt=0)

    def take(self) -> None:
        self.left -= 1


class Person(BaseModel):
    email: EmailStr
    age: int


class Settings(BaseSettings):
    workers: int = 0


settings = Settings()


@attrs.define
class Box:
    width: int = attrs.field(validator=attrs.validators.gt(0))
    _height: int = 0
    items: list[int] = attrs.Factory(list)


@attrs.frozen
class Even:
    n: int = attrs.field(converter=abs)

    @n.validator
    def _check(self, attribute, value):
        if value % 2:
            raise ValueError("odd")


@attrs.define
class Crate(Box):
    def __attrs_post_init__(self) -> None:
        assert super().__eq__(self)


@attr.s
class Old:
    x = attr.ib(type=int)


def bounds(n: Annotated[int, Interval(ge=1, lt=4)], m: conint(le=-1), x: Annotated[float, Gt(0.5)]) -> float:  # verified
    return [1, 2, 3, 4][n] // m / x


def bound_is_reached(n: Annotated[int, Interval(ge=1, le=4)]) -> int:  # IndexError
    return [1, 2, 3, 4][n]


def lengths(xs: Annotated[list[int], Len(2)], s: Annotated[str, Len(1, 3)]) -> str:  # verified
    return s[0] * 0 if xs[1] else s[-1]


def multiple(n: Annotated[int, MultipleOf(4)]) -> int:  # verified
    return 1 // (n - 2)


def predicate(n: Annotated[int, Predicate(bool)]) -> int:  # unsupported
    return 1 // n


def unread_constraint(n: PositiveInt, s: Annotated[str, Len(2)], m: int) -> int:  # ZeroDivisionError
    return 1 // m


def free_field(line: Line) -> int:  # ZeroDivisionError
    return line.qty // line.cents


def optional_field(line: Line) -> str:  # AttributeError
    return line.sku[0] + line.note.upper()


def misspelt(line: Line) -> int:  # AttributeError
    return line.qyt


def nested(cart: Cart) -> int:  # verified
    return 1 // cart.first.qty + {"a": 1, "b": 2}[cart.kind] + (1 // cart.sizes[0] if cart.sizes else 0)


def builds(n: int) -> int:  # ValidationError
    return Line(qty=n).qty


def builds_safely(n: int) -> int:  # verified
    try:
        cart = Cart(first={"qty": n, "code": "k"})
    except ValidationError:
        return 0
    assert cart.first == Line(qty=n, code="k") and cart.first.model_dump() == {"qty": n, "cents": 0, "sku": "k", "note": None}
    return 1 // cart.first.qty


def sets_frozen(cart: Cart) -> None:  # ValidationError
    cart.kind = "b"


def validator_refuses(low: int, high: int) -> int:  # verified
    span = Span(low=low, high=high)
    return 1 // (span.high - span.low)


def behind_a_validator(span: Span) -> int:  # verified
    return 1 // (span.high - span.low)


def changed_by_a_validator(shifted: Shifted) -> int:  # ZeroDivisionError
    return 1 // shifted.n


def changed_by_a_method(counter: Counter) -> int:  # ZeroDivisionError
    return 1 // counter.left


def unseen_type(person: Person) -> int:  # ZeroDivisionError
    return len(person.email) + 1 // person.age


def coerced(text: str) -> int:  # outside
    return 1 // Line(qty=text).qty


def configured() -> int:  # outside
    return 1 // settings.workers


def attrs_bound(box: Box) -> int:  # verified
    return 1 // box.width


def attrs_free(box: Box) -> int:  # ZeroDivisionError
    return 1 // box._height


def attrs_builds(n: int) -> int:  # verified
    even = Even(2 * n)
    assert even.n >= 0 and even == attrs.evolve(even) and Box(1, height=2).items == [] and Old(1) < Old(2)
    return {Even(2): 1}[Even(-2)]


def attrs_calls_super() -> int:  # verified
    return Crate(1).width


def attrs_checks_assignment(box: Box) -> None:  # ValueError
    box.width = 0


def attrs_has_slots(box: Box) -> None:  # AttributeError
    box.depth = 1


def attrs_old(old: Old) -> int:  # ZeroDivisionError
    return 1 // old.x
