from typing import Any


def __call__(self: Any, /, *args: object, **keywords: object) -> Any:
    return self.__origin__(*args, **keywords)


def __mro_entries__(self: Any, bases: object, /) -> tuple[Any, ...]:
    return (self.__origin__,)
