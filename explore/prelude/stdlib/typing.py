"""Type hints. So many programs import this that it only names things: see methods/SpecialForm.py."""

from _pinaka.imports import import_module
from _pinaka.native.classes import opaque, typing_form
from _pinaka.native.core import lookup, not_modelled
from _pinaka.native.reflection import python_version
from _pinaka.type_forms import IO as IO
from _pinaka.type_forms import BinaryIO as BinaryIO
from _pinaka.type_forms import Generic as Generic
from _pinaka.type_forms import NewType as NewType
from _pinaka.type_forms import ParamSpec as ParamSpec
from _pinaka.type_forms import TextIO as TextIO
from _pinaka.type_forms import TypeVar as TypeVar
from _pinaka.type_forms import TypeVarTuple as TypeVarTuple

TYPE_CHECKING = False
Text = str
AnyStr = TypeVar("AnyStr", str, bytes)

Any = typing_form("Any")
Union = typing_form("Union")
Optional = typing_form("Optional")
Literal = typing_form("Literal")
Annotated = typing_form("Annotated")
Final = typing_form("Final")
ClassVar = typing_form("ClassVar")
Self = typing_form("Self")
NoReturn = typing_form("NoReturn")
Never = typing_form("Never")
LiteralString = typing_form("LiteralString")
TypeAlias = typing_form("TypeAlias")
TypeGuard = typing_form("TypeGuard")
Required = typing_form("Required")
NotRequired = typing_form("NotRequired")
Protocol = typing_form("Protocol")
NamedTuple = typing_form("NamedTuple")
TypedDict = typing_form("TypedDict")
List = typing_form("List")
Dict = typing_form("Dict")
Tuple = typing_form("Tuple")
Set = typing_form("Set")
FrozenSet = typing_form("FrozenSet")
Type = typing_form("Type")
Deque = typing_form("Deque")
DefaultDict = typing_form("DefaultDict")
OrderedDict = typing_form("OrderedDict")
Counter = typing_form("Counter")
Callable = typing_form("Callable")
Hashable = typing_form("Hashable")
Sized = typing_form("Sized")
Container = typing_form("Container")
Iterable = typing_form("Iterable")
Iterator = typing_form("Iterator")
Generator = typing_form("Generator")
Reversible = typing_form("Reversible")
Collection = typing_form("Collection")
Sequence = typing_form("Sequence")
MutableSequence = typing_form("MutableSequence")
AbstractSet = typing_form("AbstractSet")
MutableSet = typing_form("MutableSet")
Mapping = typing_form("Mapping")
MutableMapping = typing_form("MutableMapping")
ChainMap = typing_form("ChainMap")
KeysView = typing_form("KeysView")
ValuesView = typing_form("ValuesView")
ItemsView = typing_form("ItemsView")
MappingView = typing_form("MappingView")
Awaitable = typing_form("Awaitable")
Coroutine = typing_form("Coroutine")
AsyncIterable = typing_form("AsyncIterable")
AsyncIterator = typing_form("AsyncIterator")
AsyncGenerator = typing_form("AsyncGenerator")
ContextManager = typing_form("ContextManager")
AsyncContextManager = typing_form("AsyncContextManager")
Pattern = typing_form("Pattern")
Match = typing_form("Match")
Concatenate = typing_form("Concatenate")
SupportsInt = typing_form("SupportsInt")
SupportsFloat = typing_form("SupportsFloat")
SupportsIndex = typing_form("SupportsIndex")
SupportsAbs = typing_form("SupportsAbs")
SupportsBytes = typing_form("SupportsBytes")
SupportsComplex = typing_form("SupportsComplex")
SupportsRound = typing_form("SupportsRound")
Unpack = typing_form("Unpack")


def __getattr__(name: str) -> object:
    """What reads hints at run time is loaded on first use."""
    hints = import_module("_typing_hints", 0)
    if name in hints.SINCE_313 and python_version() < 13:
        raise AttributeError(f"module 'typing' has no attribute '{name}'")
    return getattr(hints, name) if name in hints.__all__ else opaque("typing." + name)


def cast(typ: object, val: object) -> object:
    return val


def assert_type(val: object, typ: object, /) -> object:
    return val


def assert_never(arg: object, /) -> None:
    raise AssertionError("Expected code to be unreachable")


def _marked(target: object, name: str, value: object) -> object:
    try:
        setattr(target, name, value)
    except (AttributeError, TypeError):
        pass
    return target


def final(f: object) -> object:
    return _marked(f, "__final__", True) if isinstance(f, type) or type(f) is type(final) else f


def override(method: object, /) -> object:
    return _marked(method, "__override__", True) if type(method) is type(final) else method


def dataclass_transform(
    *,
    eq_default: bool = True,
    order_default: bool = False,
    kw_only_default: bool = False,
    frozen_default: bool = False,
    field_specifiers: tuple[object, ...] = (),
    **kwargs: object,
) -> object:
    stated = {
        "eq_default": eq_default,
        "order_default": order_default,
        "kw_only_default": kw_only_default,
        "frozen_default": frozen_default,
        "field_specifiers": field_specifiers,
        "kwargs": kwargs,
    }
    return lambda target: _marked(target, "__dataclass_transform__", stated)


def no_type_check(arg: object) -> object:
    if not callable(arg):
        not_modelled("no_type_check() of what is no function or class")
    return _marked(arg, "__no_type_check__", True)


def overload(func: object) -> object:
    return opaque("an @overload without an implementation")


def runtime_checkable(cls: type) -> type:
    if not isinstance(cls, type) or lookup(cls, "_is_protocol") is not True:
        raise TypeError("@runtime_checkable can be only applied to protocol classes")
    cls._is_runtime_protocol = True  # type: ignore[attr-defined]
    return cls
