"""The models of SQLModel, which are pydantic's. Whatever concerns the database is unseen."""

from typing import Any

from _pinaka.native.classes import set_own_field
from _pinaka.native.unseen import unseen_name
from pydantic import BaseModel, Field  # type: ignore[import-not-found]

__all__ = ["Field", "SQLModel"]


# pinaka: stateless complete
class SQLModel(BaseModel):  # type: ignore[misc]
    def __init__(self, /, **data: Any) -> None:
        if not self.model_config.get("table"):
            super().__init__(**data)
            return
        for name, field in self.__declared_fields__.items():  # a row is not validated, and what it lacks is made up
            if field.keyword in data:
                set_own_field(self, name, data[field.keyword])

    def __bool__(self) -> bool:
        return True


SQLModel.metadata = unseen_name("sqlmodel.SQLModel.metadata")
SQLModel.sqlmodel_update = unseen_name("sqlmodel.SQLModel.sqlmodel_update")


def __getattr__(name: str) -> Any:
    return unseen_name("sqlmodel." + name)
