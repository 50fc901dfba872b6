"""A phone on a bad connection: it sends each request until it hears an answer that is not `try_again`."""

from functools import cached_property

from sixto_local.lambda_events import http_event
from tests.support.people import encode

from .devices import Device

# Enough to outlast a merge that waits for a paused clock.
_MOST_SENDS = 200


class Phone:
    def __init__(self, run, person=None, token=None, signing_in_at=None):
        self._run, self.person, self.token = run, person, token
        self.signing_in_at, self.signed_in_at = signing_in_at, run.timeline.now
        self.is_refused = False

    @cached_property
    def device(self):
        return Device(self._run, self)

    def send(self, request):
        run = self._run
        if run.chance.random() < request.action.gives_up:
            return self._send_once(request)
        for _ in range(_MOST_SENDS):
            if self.token and run.faults.strikes("request sent twice at once"):
                run.soon(self._send_once, request, within=(0.02, 1))
            answer = self._send_once(request)
            if answer and answer.status != 503 and not run.faults.strikes("HTTP answer lost"):
                self.is_refused |= answer.status == 401
                return answer
            # Now and then the phone is in a tunnel, and the game moves on before it sends again.
            run.timeline.sleep(run.chance.choice((1, 1, 5, 200)) * run.chance.uniform(1, 2))
        raise AssertionError(f"{request} got no answer in {_MOST_SENDS} tries")

    def _send_once(self, request):
        if request.method == "OPERATOR":
            function = "operator"
            event = {"command": request.target, "player_id": request.me.id, **(request.body or {})}
        else:
            headers = {"content-type": "application/json", "idempotency-key": f"request {request.number}"}
            headers |= {"authorization": f"Bearer {self.token}"} if self.token else {}
            function, event = "API", http_event(request.method, request.target, headers, encode(request.body))
        invocation = self._run.functions.invoke(function, event, request)
        if answer := invocation.reply:
            code = answer.json["code"] if answer.status >= 400 else ""
            self._run.trace(invocation, "answers", answer.status, code)
        return answer
