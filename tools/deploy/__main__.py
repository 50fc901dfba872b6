"""Runs a deployment. The first argument is the command that builds, and the others go to `sam deploy`."""

import shlex
import subprocess
import sys

from botocore.exceptions import BotoCoreError

from sixto_local.trouble import Trouble

from .account import NO_STACK, Account
from .checks import check
from .ending import last_lines
from .questions import ask
from .request import SAM_BIN, read_request, with_parameters


def deploy(build: str, flags: list[str]) -> None:
    request = read_request(flags)
    # SAM's own questions may then change the stack and the region.
    if request.is_guided:
        _build_and_deploy(build, flags)
        return
    account = Account(request)
    before = account.stack()
    check(account, before)
    if before is NO_STACK and sys.stdin.isatty() and sys.stdout.isatty():
        flags = with_parameters(flags, ask(request.parameters))
    _build_and_deploy(build, flags)
    print(*last_lines(account, before), sep="\n")


def _build_and_deploy(build: str, flags: list[str]) -> None:
    sys.stdout.flush()
    for command in (shlex.split(build), [str(SAM_BIN / "sam"), "deploy", *flags]):
        if status := subprocess.call(command):
            sys.exit(status)


if __name__ == "__main__":
    try:
        deploy(sys.argv[1], sys.argv[2:])
    except (Trouble, BotoCoreError) as trouble:
        sys.exit(str(trouble))
    except (KeyboardInterrupt, EOFError):
        sys.exit("\nStopped.")
