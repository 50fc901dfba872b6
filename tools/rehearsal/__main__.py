import shutil
import signal
import sys
import tempfile
from pathlib import Path

from sixto_local.trouble import Trouble

from .emulator import running_emulator
from .steps import rehearse

# The emulator has a session of its own, so only an orderly exit stops it.
for ending in (signal.SIGTERM, signal.SIGHUP):
    signal.signal(ending, signal.default_int_handler)

scratch = Path(tempfile.mkdtemp(prefix="sixto-rehearsal-"))
try:
    with running_emulator(scratch):
        rehearse(scratch, arch=sys.argv[1])
except Trouble as trouble:
    sys.exit(f"The rehearsal failed: {trouble}\nThe emulator's log is {scratch / 'emulator.log'}")
shutil.rmtree(scratch)
