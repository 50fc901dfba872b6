"""moto's table, and a lagging copy of it that answers every read that is not consistent."""

from moto.core.models import DEFAULT_ACCOUNT_ID
from moto.dynamodb.models import dynamodb_backends

from sixto_local import shortcut
from sixto_local.embedded import REGION, TABLE
from sixto_local.template import table_definition

_COPY = "lagging"


class Table:
    def __init__(self, run):
        self._run = run
        definition = {**table_definition(), "StreamSpecification": {"StreamEnabled": False}}
        run.aws.connect("dynamodb").create_table(TableName=_COPY, **definition)
        self._moto = dynamodb_backends[DEFAULT_ACCOUNT_ID][REGION]
        self._copied_at = {}
        self.wake_ups = {}
        """What the index holds now, by key."""

    def call(self, operation, request):
        if operation == "BatchGetItem" and not request["RequestItems"][TABLE].get("ConsistentRead"):
            request = {"RequestItems": {_COPY: request["RequestItems"][TABLE]}}
        elif operation in ("GetItem", "Query") and not request.get("ConsistentRead"):
            request = {**request, "TableName": _COPY}
        status, answer = shortcut.call(REGION, operation, request)
        if "Responses" in answer:
            answer["Responses"] = {TABLE: next(iter(answer["Responses"].values()))}
        return status, answer

    def take_changes(self):
        changes = self._run.aws.take_records()
        for change in changes:
            self._copy_later(change)
        return changes

    def _copy_later(self, change):
        run, key = self._run, (change["Keys"]["pk"]["S"], change["Keys"]["sk"]["S"])
        lag = run.chance.uniform(0.005, 0.05)
        is_indexed = "wakeAt" in change.get("NewImage", {}) or key in self.wake_ups
        if is_indexed and run.faults.strikes("index lagged"):
            lag = run.chance.choice((2, 60, 200)) * run.chance.random()
        self._copied_at[key] = max(run.timeline.now + lag, self._copied_at.get(key, 0))
        run.timeline.at(self._copied_at[key], lambda: self._apply(key, change))

    def _apply(self, key, change):
        self.wake_ups.pop(key, None)
        if image := change.get("NewImage"):
            self._moto.put_item(_COPY, image, overwrite=True)
            if "wakeAt" in image:
                self.wake_ups[key] = int(image["wakeAt"]["N"])
                self._run.schedule.expect(self.wake_ups[key])
        else:
            self._moto.delete_item(_COPY, change["Keys"])
