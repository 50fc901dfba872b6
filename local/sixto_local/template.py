"""Reading template.yaml, the one definition of the table and of the stack's defaults."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

_IN_WHEEL = Path(__file__).with_name("template.yaml")
_TABLE_PROPERTIES = ("AttributeDefinitions", "KeySchema", "GlobalSecondaryIndexes", "BillingMode")


class _Loader(yaml.SafeLoader):
    """Takes CloudFormation's short forms, such as !Ref, none of which the table's shape uses."""


_Loader.add_multi_constructor("!", lambda loader, tag, node: None)


@cache
def read_template() -> Any:
    path = _IN_WHEEL if _IN_WHEEL.exists() else Path(__file__).parents[2] / "template.yaml"
    return yaml.load(path.read_bytes(), _Loader)


def default_rate_limit() -> int:
    return int(read_template()["Parameters"]["RateLimit"]["Default"])


def table_definition() -> dict[str, Any]:
    """The arguments of CreateTable, but for the name."""
    table = read_template()["Resources"]["Table"]["Properties"]
    stream = {"StreamEnabled": True, **table["StreamSpecification"]}
    return {name: table[name] for name in _TABLE_PROPERTIES} | {"StreamSpecification": stream}
