"""Running one command: open the target, call the function, and print its report."""

import argparse
import pkgutil
import signal
import sys
from contextlib import ExitStack

from botocore.exceptions import BotoCoreError, ClientError

from sixto_core.errors import Refused
from sixto_core.store.faults import TryAgain

from ..stack import RESTORING
from ..trouble import Trouble
from . import backup_file
from .context import Admin
from .targets import open_folder, open_stack
from .terminal import Report, inert, say, show


def run(options: argparse.Namespace) -> None:
    if (options.stack is None) == (options.data is None):
        raise Trouble("give either --stack NAME or --data DIR")
    command = pkgutil.resolve_name(options.function)
    try:
        with ExitStack() as held:
            # So that a scheduler's stop tidies up as Ctrl-C does.
            held.callback(
                signal.signal, signal.SIGTERM, signal.signal(signal.SIGTERM, signal.default_int_handler)
            )
            # Before the target is opened, so that a bad file leaves no new folder behind.
            if is_restore := "backup" in options:
                options.backup = held.enter_context(backup_file.opened(options.backup))
            target = held.enter_context(
                open_folder(options.data, may_be_new=is_restore)
                if options.data
                else open_stack(options.stack, options.profile, options.region)
            )
            if not is_restore and target.backend.database.get(RESTORING):
                say("A restore has not finished here, so the table is not whole.")
            admin = Admin(target, options.yes)
            log = admin.backend.logger.registered_handler
            # The functions log to standard output, which here is for the report alone.
            stream, log.stream = log.stream, sys.stderr  # type: ignore[attr-defined]
            try:
                report: Report = command(admin, *(getattr(options, name) for name in options.arguments))
            finally:
                log.stream = stream  # type: ignore[attr-defined]
    except TryAgain as error:
        raise Trouble(inert(f"could not finish, and it is safe to run this again: {error}")) from None
    except (BotoCoreError, ClientError, OSError, Refused, Trouble) as error:
        raise Trouble(inert(str(error))) from None
    show(report, options.json)
    if admin.skipped:
        raise Trouble(f"skipped {len(admin.skipped)} of the items, named above; all the others are done")
