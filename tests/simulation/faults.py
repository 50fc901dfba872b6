"""The kinds of fault, and how often each strikes.

Calls fail below the real botocore clients, so the SDK's retries are real. Each call takes simulated time, in
which other invocations run. An invocation can be killed before or after any call, or by its timeout.
"""

from collections import Counter

# The chance at each opportunity, in a seed of ordinary weather.
RATES = {
    "call throttled": 0.015,
    "call stalled": 0.03,
    "answer to a landed write lost": 0.04,
    "transaction cancelled": 0.15,
    "write met a transaction": 0.01,
    "keys left unprocessed": 0.04,
    "short page": 0.15,
    "empty page": 0.08,
    "index lagged": 0.1,
    "invocation killed": 0.01,
    "stream batch repeated": 0.15,
    "clock run twice at once": 0.15,
    "HTTP answer lost": 0.03,
    "request sent twice at once": 0.03,
    "request cut off": 0.3,
    "push service busy": 0.15,
    "push service silent": 0.08,
    "clock paused": 0.01,
}

# What the faults lead to. A run in which one of these never happens proves too little.
CONSEQUENCES = (
    "SDK ran out of retries",
    "SDK retry failed its own condition",
    "game changed between read and write",
    "clock killed",
    "notifier killed",
    "API killed after saving the game",
    "round completed by the clock",
    "stream batch retried after a failure",
)


class Faults:
    def __init__(self, chance, only=None):
        self.fired = Counter()
        self._chance = chance
        # Each seed leaves some kinds out and triples others, so that no kind always hides another.
        self._rates = {kind: rate * chance.choice((0, 1, 1, 3)) for kind, rate in RATES.items()}
        if only is not None:
            self._rates = dict.fromkeys(RATES, 0) | only

    def strikes(self, kind):
        struck = self._chance.random() < self._rates[kind]
        self.fired[kind] += struck
        return struck

    def may_cut_off(self, invocation):
        """It has just stored something that the clock could complete."""
        if invocation.request and self.strikes("request cut off"):
            invocation.time_out_in(self._chance.random() / 30)

    def note(self, consequence):
        self.fired[consequence] += 1

    def stop(self):
        self._rates = dict.fromkeys(RATES, 0)


def never_fired(fired):
    return [kind for kind in (*RATES, *CONSEQUENCES) if not fired[kind]]
