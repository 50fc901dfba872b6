"""A local server for one test alone, so that its dice, its time and its players owe nothing to another."""

import multiprocessing
import os
import re
import sys
import time
from contextlib import contextmanager

from sixto_local import cli

# A new process would take seconds to load what a copy of a warm one already has.
_COPIES = multiprocessing.get_context("forkserver")
_COPIES.set_forkserver_preload(["tests.web.warm_up"])


@contextmanager
def own_server(folder, **environment):
    """The address of a new server, which deals the same games as every other."""
    log = folder / "log"
    log.touch()
    process = _COPIES.Process(target=_serve, args=(folder, log, environment), daemon=True)
    process.start()
    try:
        while not (started := re.search(r"Sixto is at (\S+) ", log.read_text("utf-8"))):
            assert process.is_alive(), log.read_text("utf-8")
            time.sleep(0.01)
        yield started[1]
    finally:
        process.kill()
        process.join()


def _serve(folder, log, environment):
    os.environ.update(environment)
    with log.open("ab") as output:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(output.fileno(), stream.fileno())
    cli.main(["serve", "--port=0", "--seed=1", f"--data={folder}"])
