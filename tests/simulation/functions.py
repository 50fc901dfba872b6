"""Lambda: sandboxes of the real handlers, and invocations that can die at any call."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import yaml
from greenlet import getcurrent

from sixto_core.config import Config
from sixto_local.embedded import TABLE
from sixto_local.lambda_events import body_of
from tests.support.faults import Killed
from tests.support.people import Answer

from .product import handler_of

_FUNCTIONS = ("API", "clock", "notifier")
_TEMPLATE = yaml.load((Path(__file__).parents[2] / "template.yaml").read_bytes(), yaml.BaseLoader)
_TIMEOUTS = {
    function: int(_TEMPLATE["Resources"][f"{function.title()}Function"]["Properties"]["Timeout"])
    for function in _FUNCTIONS
} | {"operator": 600}
# Nobody here plays enough games for the usual leaderboard.
_ENVIRONMENT = {"SIXTO_TABLE": TABLE, "SIXTO_LEADERBOARD_GAMES": "1", "SIXTO_LEADERBOARD_RIVALS": "0"}


@dataclass
class Call:
    """One call of the SDK, with its retries."""

    attempts: int = 0
    throttles: int = 0
    has_landed: bool = False


def running():
    return getcurrent().invocation


class Invocation:
    """It is also the context that the handler gets."""

    def __init__(self, run, function, request):
        self._timeline = run.timeline
        self.function, self.request = function, request
        self.aws_request_id = f"{function} {len(run.functions.invocations)}"
        self.began, self.ended = run.timeline.now, None
        self.answer = self.call = None
        self.writes, self.added = [], []
        """The games that it saved, and the keys of the items that it added."""
        self.effects = []
        """Its action's effect as it began and after each write to the table, with who wrote."""
        self.is_dead = self.was_disturbed = False
        self._times_out_at = self.began + _TIMEOUTS[function]

    def __str__(self):
        return self.aws_request_id + (f" ({self.request})" if self.request else "")

    @cached_property
    def reply(self):
        """The answer to a request, once it has ended. `None` if it died."""
        return self.answer and Answer(self.answer["statusCode"], {}, body_of(self.answer))

    @property
    def is_acknowledged(self):
        return bool(self.request and self.answer) and self.answer["statusCode"] < 300

    def note_effect(self, by):
        if self.request and self.request.action.effect:
            self.effects.append((self.request.action.effect(self.request), by))

    def get_remaining_time_in_millis(self):
        return int((self._times_out_at - self._timeline.now) * 1000)

    def new_call(self):
        # A `finally` block runs as the stack unwinds, which it would not do in a dead process.
        if self.is_dead:
            raise Killed
        self.call = Call()
        return self.call

    def sleep(self, seconds):
        left = self._times_out_at - self._timeline.now
        try:
            self._timeline.sleep(min(seconds, left))
        except BaseException:
            self.is_dead = True
            raise
        if seconds >= left:
            self.kill()

    def time_out_in(self, seconds):
        self._times_out_at = min(self._times_out_at, self._timeline.now + seconds)

    def kill(self):
        self.is_dead = self.was_disturbed = True
        raise Killed


class Functions:
    def __init__(self, run):
        self._run = run
        self._idle = {function: [] for function in _TIMEOUTS}
        self.invocations, self.under_way = [], []

    def invoke(self, function, event, request=None):
        """The finished invocation. It has no answer if it was killed or raised."""
        run, idle = self._run, self._idle[function]
        handler = idle.pop() if idle else self._start_sandbox(function)
        invocation = getcurrent().invocation = Invocation(run, function, request)
        self.invocations.append(invocation)
        self.under_way.append(invocation)
        if request:
            request.sends.append(invocation)
        invocation.note_effect(by=None)
        run.schedule.note_skipped_runs()
        run.trace(invocation, "begins")
        try:
            invocation.answer = handler(event, invocation)
        except Killed:
            run.trace(invocation, "is killed")
            if function != "API":
                run.faults.note(f"{function} killed")
            elif invocation.writes:
                run.faults.note("API killed after saving the game")
        except Exception as error:
            run.note_error(error)
        invocation.ended = run.timeline.now
        self.under_way.remove(invocation)
        idle.append(handler)
        return invocation

    def _start_sandbox(self, function):
        run = self._run
        # The operator's command cannot reach the gateway.
        sockets = {} if function == "operator" else {"SIXTO_SOCKET_URL": "wss://sockets.test"}
        config = Config.from_environment(_ENVIRONMENT | sockets)
        return handler_of(
            function,
            config._replace(applications=run.aws.applications, failure_queue_url=run.aws.failure_queue_url),
            connect=run.wire.connect,
            now=lambda: round(run.timeline.now, 3),
            sleep=lambda seconds: running().sleep(seconds),
            post_web_push=run.pushes.post_to_browser,
        )
