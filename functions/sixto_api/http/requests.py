"""What the requests of all resources share. Docstrings of models and fields go into the contract."""

import unicodedata
from typing import Any

from pydantic import BaseModel, BeforeValidator, ConfigDict
from pydantic.alias_generators import to_camel


class Request(BaseModel):
    # Deferred, so that a cold start builds only the model that its request needs.
    model_config = ConfigDict(strict=True, extra="forbid", alias_generator=to_camel, defer_build=True)


class NoBody(Request):
    pass


class Query(BaseModel):
    """Not strict, since all of a query is text. Parameters that proxies and tools add are ignored."""

    model_config = ConfigDict(defer_build=True)


class FieldError(ValueError):
    """From a check on several fields, to name the one to change."""

    def __init__(self, field: str, reason: str) -> None:
        super().__init__(reason)
        self.field = field


def _whole_number(value: Any) -> Any:
    """Some JSON writers have only one kind of number, and write 2 as 2.0."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _lower_case(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _tidy(value: Any) -> Any:
    return unicodedata.normalize("NFC", value).strip() if isinstance(value, str) else value


Whole = BeforeValidator(_whole_number)
AnyCase = BeforeValidator(_lower_case)
Tidy = BeforeValidator(_tidy)
