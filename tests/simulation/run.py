"""One seed: a fresh table, a crowd that plays until nothing is left to do, and then the checks.

The seed fixes ids, tokens, dice, jitter and the order of calls. Everything must come to rest with the faults
still on. What the simulation leaves out:

- Each feature's own rules, which the ordinary tests check: where a holiday or a pause moves a deadline, whom
  a block keeps apart, public names, streaks, when a push is tried again, and the like.
- OpenID Connect, the cookie, renaming, hints, reviews, a second group, old stored formats, the limits, and
  the operator's commands other than bans.
- A write that lands after the SDK has given up on it, and clocks that differ between invocations.
- The stream's limit of retries and the failure queue. Here a batch is retried until it succeeds.
- A post to a socket that fails or takes time.
- API Gateway, IAM, and items that expire by their time to live.
- An SNS endpoint that a dying request has made and not yet stored. It holds a push token and no player, and
  stays if the phone never sends that request again.
"""

import hashlib
import io
import logging
import random
import sys
import threading
import time
import traceback
from collections import Counter
from contextlib import ExitStack, redirect_stdout
from functools import partial
from types import SimpleNamespace
from typing import NamedTuple
from unittest.mock import patch

from sixto_local.embedded import Embedded
from tests.support.world import START

from .checks import accounts, counts, effects, merges, pushes, records, screens, sockets
from .crowd import Crowd
from .devices import Pushes
from .faults import Faults
from .functions import Functions, running
from .ledger import Ledger
from .product import TryAgain
from .scenarios import EVERYDAY
from .sockets import InlineThread, Sockets
from .table import Table
from .timeline import Timeline
from .triggers import Schedule, Stream
from .wire import Wire

_MOST_INVOCATIONS = 10_000
_MOST_VIOLATIONS = 20
_CHECKS = (counts, effects, records, screens, accounts, merges, pushes, sockets)


class Outcome(NamedTuple):
    seed: int
    violations: list[tuple[str, str]]
    fired: Counter
    played: Counter
    digest: str
    """Of all that happened, in its order."""


def simulate(seed, scenario=EVERYDAY, trace_to=None):
    return Run(seed, scenario, trace_to).play()


class Run:
    def __init__(self, seed, scenario, trace_to):
        self.seed, self._trace_to, self._digest = seed, trace_to, hashlib.sha256()
        self._violations = []
        self.scenario, self.chance = scenario, random.Random(seed)
        self.aws = Embedded()
        self.timeline, self.faults = Timeline(), Faults(self.chance, scenario.rates)
        self.table, self.wire, self.functions = Table(self), Wire(self), Functions(self)
        self.schedule, self.stream = Schedule(self), Stream(self)
        self.ledger, self.crowd = Ledger(self), Crowd(self)
        self.pushes, self.sockets = Pushes(self), Sockets(self)

    def play(self):
        try:
            with self._seeded():
                self._play_and_check()
        except Exception:
            self._violations.append(("run broke off", traceback.format_exc()))
        violations = [(name, str(detail)) for name, detail in self._violations]
        return Outcome(self.seed, violations, self.faults.fired, self._tally(), self._digest.hexdigest())

    def soon(self, task, *arguments, within):
        """Start a task at a random moment within one of these spans of seconds."""
        self.timeline.spawn(task, *arguments, after=self.chance.choice(within) * self.chance.random())

    def trace(self, invocation, *words):
        line = f"{self.timeline.now - START:12.3f} " + " ".join(
            map(str, (invocation if words == ("begins",) else invocation.aws_request_id, *words))
        )
        self._digest.update(line.encode())
        if self._trace_to:
            print(line, file=self._trace_to)

    def note_error(self, error):
        """Functions catch and log what goes wrong. Only a passing fault, that was injected, may."""
        invocation = running()
        if not (isinstance(error, TryAgain) and invocation.was_disturbed):
            cause = "".join(traceback.format_exception(error)) if isinstance(error, Exception) else error
            self._violations.append(("function failed", f"{invocation}: {cause}"))

    def _play_and_check(self):
        if not self._settle(partial(self.scenario.script, self)):
            self._violations.append(
                ("never settles", f"it is still busy after {len(self.functions.invocations)} invocations")
            )
            return
        self.faults.stop()
        self.crowd.is_lively = False
        self._settle(self._check)

    def _check(self):
        """As a task, since some checks send requests."""
        for subject in _CHECKS:
            self._violations.extend(subject.check(self))

    def _settle(self, task):
        self.timeline.spawn(task)
        return self.timeline.run(give_up=self._is_hopeless)

    def _is_hopeless(self):
        """A stream record that always fails would otherwise be retried for minutes."""
        return len(self.functions.invocations) > _MOST_INVOCATIONS or len(self._violations) > _MOST_VIOLATIONS

    def _seeded(self):
        """Puts the seed behind the product's ids, tokens and jitter, and simulated time behind its timers."""
        stack, source = ExitStack(), random.Random(f"secrets {self.seed}")
        stack.callback(random.setstate, random.getstate())
        random.seed(f"jitter {self.seed}")
        stack.enter_context(patch.multiple("secrets", token_bytes=source.randbytes, choice=source.choice))
        timers = {"monotonic": lambda: self.timeline.now, "sleep": lambda seconds: running().sleep(seconds)}
        for name, module in list(sys.modules.items()):
            if name.startswith(("sixto_", "botocore.endpoint")) and getattr(module, "time", None) is time:
                stack.enter_context(patch.object(module, "time", SimpleNamespace(**vars(time) | timers)))
            if name.startswith("sixto_core") and getattr(module, "Thread", None) is threading.Thread:
                stack.enter_context(patch.object(module, "Thread", InlineThread))
        logger = logging.getLogger("sixto")
        logger.addFilter(self._take_log)
        stack.callback(logger.removeFilter, self._take_log)
        stack.enter_context(redirect_stdout(io.StringIO()))
        return stack

    def _take_log(self, record):
        if record.levelno >= logging.ERROR:
            self.note_error(record.exc_info[1] if record.exc_info else record.getMessage())
        return False

    def _tally(self):
        played = Counter(f"pushes: {push.kind}" for push in self.pushes.sent)
        played["merged"] = len(self.ledger.merged)
        played["socket messages"] = sum(len(socket.heard) for socket in self.sockets.all.values())
        for game in self.ledger.games.values():
            played[f"games {game.status}"] += 1
            played["games rated"] += bool(game.rating_changes)
            if game.status == "finished":
                played[f"games finished: {game.table.record.reason}"] += 1
        for invocation in self.functions.invocations:
            played[f"invocations: {invocation.function}"] += 1
            if invocation.is_acknowledged:
                played[f"acknowledged: {invocation.request.kind}"] += 1
            elif invocation.request and invocation.reply:
                played[f"refused: {invocation.reply.json['code']}"] += 1
        return played
