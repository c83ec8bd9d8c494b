"""Settings are a model whose missing fields come from the environment and from files, which makes them unseen."""

from typing import Any

from _pinaka.native.unseen import unseen_name
from pydantic import BaseModel  # type: ignore[import-not-found]

SettingsConfigDict = dict


# pinaka: stateless complete
class BaseSettings(BaseModel):  # type: ignore[misc]
    model_config = {"extra": "forbid"}

    def __init__(self, /, **data: Any) -> None:
        if [field for field in self.__declared_fields__.values() if field.keyword not in data]:
            unseen_name("pydantic_settings.sources")()
        super().__init__(**data)


def __getattr__(name: str) -> Any:
    return unseen_name("pydantic_settings." + name)
