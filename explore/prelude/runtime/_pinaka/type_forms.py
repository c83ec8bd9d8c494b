"""What stands behind the names of `typing`, and behind the syntax for type parameters."""

from collections.abc import Callable
from typing import Any

from _pinaka.imports import import_module
from _pinaka.native.classes import SpecialForm, alias_origin, typing_form
from _pinaka.native.core import MISSING, GenericAlias, make_alias, make_union, not_modelled, own_field
from _pinaka.native.imports import loaded_module
from _pinaka.native.reflection import python_version


class Hint:
    """What may stand on either side of `|`."""

    def __or__(self, other: object) -> Any:
        return make_union(self, other)

    def __ror__(self, other: object) -> Any:
        return make_union(other, self)

    def __repr__(self) -> str:
        not_modelled("the text of a type hint")


class Defaulted(Hint):
    """A type parameter. One of a `[T = int]` clause keeps the function that evaluates its default."""

    @property
    def __default__(self) -> Any:
        _require_defaults()
        evaluate, given = own_field(self, "_evaluate_default"), own_field(self, "_default")
        if evaluate is not MISSING:
            return evaluate()
        return import_module("_typing_hints", 0).NoDefault if given is MISSING else given

    @property
    def has_default(self) -> Callable[[], bool]:
        _require_defaults()
        return lambda: self.__default__ is not import_module("_typing_hints", 0).NoDefault


def _require_defaults() -> None:
    if python_version() < 13:
        not_modelled("the default of a type parameter before Python 3.13")


def _set_default(parameter: Any, default: object) -> None:
    """Before 3.13 only typing_extensions takes one, whose classes are these too."""
    if default is not MISSING:
        if python_version() < 13 and loaded_module("typing_extensions") is None:
            raise TypeError("a type parameter takes no default before Python 3.13")
        parameter._default = default


class TypeVar(Defaulted):
    def __init__(
        self,
        name: str,
        *constraints: object,
        bound: object = None,
        covariant: bool = False,
        contravariant: bool = False,
        infer_variance: bool = False,
        default: object = MISSING,
    ) -> None:
        if not isinstance(name, str):
            raise TypeError("the name of a type variable must be a str")
        if len(constraints) == 1 or (constraints and bound is not None):
            raise TypeError("a type variable takes a bound, or two or more constraints")
        self.__name__ = name
        self.__constraints__ = constraints
        self.__bound__ = bound
        if covariant and contravariant or infer_variance and (covariant or contravariant):
            raise ValueError("a type variable has one variance")
        self.__covariant__, self.__contravariant__ = bool(covariant), bool(contravariant)
        _set_default(self, default)


class ParamSpec(Defaulted):
    def __init__(self, name: str, *, bound: object = None, default: object = MISSING, **variance: bool) -> None:
        if not isinstance(name, str):
            raise TypeError("the name of a ParamSpec must be a str")
        self.__name__, self.__bound__ = name, bound
        _set_default(self, default)

    @property
    def args(self) -> Any:
        """A form of its own, which the reading of annotations takes for Any."""
        return typing_form("Any")

    @property
    def kwargs(self) -> Any:
        return self.args


class TypeVarTuple(Defaulted):
    def __init__(self, name: str, *, default: object = MISSING) -> None:
        if not isinstance(name, str):
            raise TypeError("the name of a TypeVarTuple must be a str")
        self.__name__ = name
        _set_default(self, default)

    def __iter__(self) -> Any:
        yield make_alias(import_module("typing", 0).Unpack, self)


class NewType(Hint):
    def __init__(self, name: str, tp: object) -> None:
        if not isinstance(name, str):
            not_modelled("a NewType whose name is no str")
        self.__name__ = name
        self.__supertype__ = tp

    def __call__(self, value: object, /) -> object:
        return value


class TypeAliasType(Hint):
    def __init__(self, name: str, evaluate: Callable[[], object]) -> None:
        self.__name__ = name
        self._evaluate = evaluate

    @property
    def __value__(self) -> object:
        return self._evaluate()

    def __getitem__(self, key: object) -> Any:
        return make_alias(self, key)


# pinaka: stateless
class Generic:
    __slots__ = ()

    @classmethod
    def __class_getitem__(cls, key: object) -> Any:
        return make_alias(cls, key)

    @classmethod
    def __init_subclass__(cls, **options: object) -> None:
        _after_generic(cls).__init_subclass__(**options)

    @property
    def __orig_class__(self) -> Any:
        not_modelled("the alias through which an object was made")


class IO(Generic):
    """Only a name: no file is an instance of it, and the use of one of its methods cuts the path."""

    __slots__ = ()

    def __enter__(self) -> None:
        not_modelled("typing.IO as a context manager")

    def __exit__(self, *details: object) -> None:
        self.__enter__()


class TextIO(IO):
    __slots__ = ()


class BinaryIO(IO):
    __slots__ = ()


def _after_generic(cls: Any) -> Any:
    return super(Generic, cls)


def type_parameter(name: str, evaluate_bound: object, evaluate_default: object, stars: str) -> Any:
    variable: Any = ParamSpec(name) if stars == "**" else TypeVarTuple(name) if stars else TypeVar(name)
    if evaluate_default is not None:
        variable._evaluate_default = evaluate_default
    if evaluate_bound is not None:
        del variable.__bound__, variable.__constraints__
        variable._evaluate = evaluate_bound
    return variable


def generic_base(*parameters: object) -> Any:
    return make_alias(Generic, parameters)


def type_alias(name: str, evaluate: Callable[[], object]) -> TypeAliasType:
    return TypeAliasType(name, evaluate)


def class_behind(origin: Any) -> Any:
    """The class that a form such as List stands for. Anything but a form stands for itself."""
    if type(origin) is not SpecialForm:
        return origin
    name = origin._name
    builtin = {"List": list, "Dict": dict, "Tuple": tuple, "Set": set, "FrozenSet": frozenset, "Type": type}
    if name in builtin:
        return builtin[name]
    concrete = {"Deque": "deque", "DefaultDict": "defaultdict", "OrderedDict": name, "Counter": name, "ChainMap": name}
    if name in concrete:
        return getattr(import_module("collections", 0), concrete[name])
    if name in ("Pattern", "Match"):
        return getattr(import_module("re", 0), name)
    if name.startswith("Supports"):
        return getattr(import_module("_typing_classes", 0), name)
    if name.endswith("ContextManager"):
        return getattr(import_module("contextlib", 0), "Abstract" + name)
    abstract = import_module("collections.abc", 0)
    name = "Set" if name == "AbstractSet" else name
    if name not in abstract.__all__:
        not_modelled("this use of typing." + name)
    return getattr(abstract, name)


def alias_root(alias: Any) -> Any:
    """What has been subscripted, perhaps several times, to give an alias. Anything else is its own root."""
    return alias_root(alias_origin(alias)) if type(alias) is GenericAlias else alias


def is_followed_by_generic(root: object, bases: tuple[Any, ...]) -> bool:
    """Whether a later base of a class will put Generic among its ancestors, as the one with this root would."""
    roots = [alias_root(base) for base in bases]
    at = [other is root for other in roots].index(True) + 1
    for base, other in zip(bases[at:], roots[at:], strict=True):
        if isinstance(other, SpecialForm):
            return True
        if isinstance(other, type) and issubclass(other, Generic) and (base is not other or root is not Generic):
            return True
    return False
