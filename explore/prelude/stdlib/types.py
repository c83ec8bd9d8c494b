"""Names for the classes that CPython's builtins leave out.

GeneratorType is not among them, as an input that is an Iterator is never made a generator.
"""

from _pinaka.coroutines import async_generator
from _pinaka.coroutines import coroutine as _coroutine
from _pinaka.dynamic import code
from _pinaka.frames import frame, traceback
from _pinaka.namespaces import getset_descriptor
from _pinaka.native.classes import set_own_field
from _pinaka.native.core import GenericAlias as GenericAlias
from _pinaka.native.core import UnionType as UnionType
from _pinaka.native.core import not_modelled, own_fields
from _pinaka.native.imports import loaded_module, take_from_source
from _pinaka.read_only import mappingproxy


# pinaka: in-c has-dict own-module
class SimpleNamespace:
    __hash__ = None  # type: ignore[assignment]

    def __init__(self, /, *args: object, **attributes: object) -> None:
        if args:
            not_modelled("a SimpleNamespace of positional arguments")
        for name, value in attributes.items():
            if name.startswith("__"):
                not_modelled("a SimpleNamespace with a special name")
            set_own_field(self, name, value)

    def __init_subclass__(cls) -> None:
        not_modelled("a subclass of SimpleNamespace")

    def __eq__(self, other: object, /) -> bool:
        return own_fields(self) == own_fields(other) if isinstance(other, SimpleNamespace) else NotImplemented

    def __ne__(self, other: object, /) -> bool:
        return own_fields(self) != own_fields(other) if isinstance(other, SimpleNamespace) else NotImplemented

    def __repr__(self) -> str:
        not_modelled("the text of a SimpleNamespace")


NoneType = type(None)
EllipsisType = type(...)
NotImplementedType = type(NotImplemented)
FunctionType = LambdaType = type(lambda: None)
MappingProxyType = mappingproxy
CodeType, FrameType, TracebackType = code, frame, traceback
MethodType = type(SimpleNamespace().__eq__)
BuiltinFunctionType = BuiltinMethodType = type(len)
# One class of ours stands for these four, so a test of a builtin method against any of them cuts the path.
MethodDescriptorType = ClassMethodDescriptorType = WrapperDescriptorType = MethodWrapperType = type(str.upper)
CoroutineType, AsyncGeneratorType, GetSetDescriptorType = _coroutine, async_generator, getset_descriptor
ModuleType = type(loaded_module(__name__))

take_from_source("DynamicClassAttribute get_original_bases new_class prepare_class resolve_bases")


def coroutine(func: object) -> object:
    def awaitable(*args: object, **keywords: object) -> None:
        not_modelled("calling a function under types.coroutine")

    return awaitable
