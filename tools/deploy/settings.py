"""The template's parameters, and the room that they take in a function's environment."""

import json
from collections.abc import Mapping
from typing import Any

import yaml

from .request import ROOT

# This loader drops the tags, so `!Ref Notice` reads as "Notice".
_TEMPLATE = yaml.load((ROOT / "template.yaml").read_bytes(), yaml.BaseLoader)
PARAMETERS: dict[str, Any] = _TEMPLATE["Parameters"]
DEFAULTS: dict[str, str] = {name: declared["Default"] for name, declared in PARAMETERS.items()}
# The table's name and the addresses are not known yet. This is their mean length.
_MADE_BY_AWS = "x" * 40


def fullest_environment(values: Mapping[str, str]) -> tuple[int, list[str]]:
    """Its size in bytes, and the parameters in it, the longest first."""
    shared = _TEMPLATE["Globals"]["Function"]["Environment"]["Variables"]
    return max(
        _measure(shared | resource["Properties"]["Environment"]["Variables"], values)
        for resource in _TEMPLATE["Resources"].values()
        if resource["Type"] == "AWS::Serverless::Function"
    )


def _measure(variables: Mapping[str, Any], values: Mapping[str, str]) -> tuple[int, list[str]]:
    filled = {name: values.get(str(source), _MADE_BY_AWS) for name, source in variables.items()}
    used = [source for source in map(str, variables.values()) if source in values]
    # Lambda counts the names and the punctuation too.
    size = len(json.dumps(filled, ensure_ascii=False, separators=(",", ":")).encode())
    return size, sorted(used, key=lambda name: -len(values[name].encode()))
