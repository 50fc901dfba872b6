"""The flags and the public Python names of the code on the path. Run as a script, it prints them as JSON."""

import argparse
import inspect
import json

from sixto_core import bots, rules
from sixto_local import cli


def flags(parser):
    found = {"needs": [one.dest for one in parser._actions if one.required]}
    for one in parser._actions:
        if isinstance(one, argparse._SubParsersAction):
            found |= {name: flags(command) for name, command in one.choices.items()}
        else:
            told = {"default": str(one.default), "nargs": one.nargs, "choices": str(one.choices)}
            found |= dict.fromkeys(one.option_strings or [one.dest], told)
    return found


def exports():
    return {
        module.__name__: {name: _signature(getattr(module, name)) for name in module.__all__}
        for module in (rules, bots)
    }


def _signature(thing):
    if not (inspect.isfunction(inspect.unwrap(thing)) or inspect.isclass(thing)):
        return {}
    parameters = inspect.signature(thing).parameters.values()
    found = {"needs": [one.name for one in parameters if one.default is one.empty]}
    for place, one in enumerate(parameters):
        found[one.name] = {"place": "keyword" if one.kind is one.KEYWORD_ONLY else place}
        found[one.name]["default"] = getattr(one.default, "__name__", None) or repr(one.default)
    members = vars(thing) if inspect.isclass(thing) else ()
    return found | {f".{name}": _signature(getattr(thing, name)) for name in members if name[0] != "_"}


if __name__ == "__main__":
    print(json.dumps({"ran": cli.__file__, "flags": flags(cli._parser()), "exports": exports()}))
