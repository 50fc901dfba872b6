"""Prints what `sam deploy` makes of these flags and its config file, as JSON. It runs on SAM CLI's Python."""

import json
import sys
from contextlib import redirect_stdout
from importlib import import_module

click, command = import_module("click"), import_module("samcli.commands.deploy.command")
try:
    with redirect_stdout(sys.stderr):
        context = command.cli.make_context("deploy", sys.argv[1:])
except click.ClickException as error:
    sys.exit(error.format_message())
except click.exceptions.Exit:
    sys.exit()  # It has shown its help.
print(
    json.dumps(context.params | {"region": context.obj.region, "profile": context.obj.profile}, default=str)
)
