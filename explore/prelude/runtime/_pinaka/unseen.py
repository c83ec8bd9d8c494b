"""The uses of unseen code that draw a choice or make a class. The machine's unseen.go calls them."""

from collections.abc import Callable
from typing import Any

from _pinaka.classes import build_class
from _pinaka.namespaces import own_annotations
from _pinaka.native.classes import own_member, set_own_field
from _pinaka.native.core import (
    EXHAUSTED,
    MISSING,
    assume,
    class_members,
    inherits,
    is_library,
    is_opaque,
    lookup,
    same_object,
)
from _pinaka.native.outside import outside_value
from _pinaka.native.unseen import (
    bound_answer,
    doubt,
    is_made_up,
    keep_answer,
    known_answer,
    list_unseen,
    made_up_member,
    made_up_part,
    made_up_test,
    made_up_text,
    open_class,
    supplier_of,
)


def unseen_answer(test: object) -> bool:
    """The truth of a made-up value."""
    known: bool = known_answer(test)
    if known is not MISSING:
        return known
    only = bound_answer(test)
    drawn = outside_value(bool)
    if only is not MISSING:
        assume(drawn == only)
    if not drawn:
        return keep_answer(test, False)
    return keep_answer(test, True)


def unseen_call(result: object, raises: object, draw: Callable[[], object] | None) -> Any:
    if is_made_up(raises) and unseen_answer(raises):
        raise unseen_exception("UnseenError", result)
    return list_unseen(result, result if draw is None else draw())


def unseen_awaited(result: object, draw: Callable[[], object] | None) -> tuple[bool, Any]:
    return True, result if draw is None else list_unseen(result, draw())


def unseen_or_none(result: object) -> Any:
    return None if outside_value(bool) else result


def unseen_next(has_item: object, item: object) -> Any:
    return item if unseen_answer(has_item) else EXHAUSTED


def unseen_async_next(has_item: object, item: object) -> Any:
    if not unseen_answer(has_item):
        raise StopAsyncIteration
    return item


def call_decorated(parts: tuple[Any, Any], /, *args: object, **keywords: object) -> Any:
    """Calls an entry point as it was before an unseen decorator was given it."""
    list_unseen(parts[0], parts[0])
    return parts[1](*args, **keywords)


def unseen_exception(name: str, made: object) -> Any:
    cls: Any = type(name, (Exception,), {})
    exception = cls()
    cls.__str__, cls.args = made_up_part(made, "__str__"), made_up_part(made, "args")
    open_class(cls, made)
    return exception


def matches_unseen(exception: BaseException, classes: Any) -> bool:
    """An except clause, where the exception's class or the clause's has an unseen part."""
    if is_made_up(classes) or type(classes) is not tuple:
        return _matches(type(exception), classes)
    for cls in classes:
        if matches_unseen(exception, cls):
            return True
    return False


def _matches(raised: type, cls: Any) -> bool:
    supplier = supplier_of(raised)
    if not is_made_up(cls) and inherits(raised, cls):
        return True
    if supplier is MISSING:  # unseen code defines exceptions of its own
        return False
    name = made_up_text(cls).rpartition(".")[2] if is_made_up(cls) else cls.__name__
    if is_made_up(cls) and name in [base.__name__ for base in raised.__mro__]:
        return True
    is_any = raised.__name__ == "UnseenError"
    if not (is_any or is_made_up(cls) or is_library(cls)):
        return False
    test = made_up_test(supplier, f"isinstance(the exception, {name})")
    if not unseen_answer(test):
        return False
    if not is_any:
        doubt(test)
    return True


def build_on_unseen(body: Any, name: str, written: tuple[Any, ...], made: object) -> Any:
    """A class statement with an unseen base or metaclass, which also takes the keywords."""
    seen = tuple([base for base in written if not is_made_up(base) and base is not object])
    unseen = [base for base in written if is_made_up(base)]
    return build_class(body, name, (*seen, _stand_in(unseen[0] if unseen else made)), None)


def _stand_in(base: object) -> type:
    name = made_up_text(base).rpartition(".")[2]
    is_error = name.endswith(("Error", "Exception", "Warning"))
    members = {"__init__": _take_anything, "__init_subclass__": classmethod(_adopt)}
    cls = type(name, (Exception,) if is_error else (), members)
    _open(cls, base)
    return cls


def _open(cls: type, supplier: object) -> None:
    """Unseen code supplies what the class lacks, and may also replace what it has from object."""
    for name in ("__eq__", "__repr__", "__str__"):
        if same_object(lookup(cls, name), lookup(object, name)):
            setattr(cls, name, made_up_part(supplier, name))
    open_class(cls, supplier)


def _take_anything(self: object, /, *args: object, **keywords: object) -> None:
    """The constructor of a class that unseen code supplies. It may keep an argument under the name of a default."""
    supplier = supplier_of(type(self))
    list_unseen(made_up_part(supplier, "__init__(...)"), supplier)
    for name in keywords:
        if lookup(type(self), name) is not MISSING:
            set_own_field(self, name, made_up_part(supplier, name))


def _adopt(cls: type, /, **keywords: object) -> None:
    """An unseen metaclass may make anything of the data in a class's body, such as fields or members."""
    supplier = supplier_of(cls)
    names = [name for name, member in class_members(cls).items() if not is_opaque(member) and not _is_code(member)]
    for name in names + [name for name in own_annotations(cls) if own_member(cls, name) is MISSING]:
        if not name.startswith("_"):
            setattr(cls, name, (made_up_member if name in names else made_up_part)(supplier, name))


def _is_code(member: object) -> bool:
    return (
        callable(member)
        or isinstance(member, (property, classmethod, staticmethod))
        or lookup(type(member), "__get__") is not MISSING
    )


def decorate_unseen_class(cls: type, decorator: object) -> type:
    _open(cls, decorator)
    if same_object(
        lookup(cls, "__init__"), lookup(object, "__init__")
    ):  # the decorator may write one, as dataclass does
        cls.__init__ = _take_anything  # type: ignore[misc]
        _adopt(cls)
    return cls
