"""What invokes the clock and the notifier: the schedule and the table's stream."""

import math
import zlib

from sixto_local.embedded import TABLE
from sixto_local.lambda_events import stream_record

_SHARDS = 2


class Schedule:
    """Every minute, but for pauses and for the minutes with nothing due: games last for weeks."""

    def __init__(self, run):
        self._run = run
        self._minutes = set()
        self.pauses = []
        """The start and the end of each."""

    def note_skipped_runs(self):
        """Leaves the note that the idle runs would have left, or the product would see a pause."""
        run = self._run
        at = int(run.timeline.now // 60 * 60 - 60)
        if self._last_run() < at and not self._is_pause_unnoted():
            item = {"pk": {"S": "clock#"}, "sk": {"S": "run#"}, "at": {"N": str(at)}, "format": {"N": "4"}}
            run.table.call("PutItem", {"TableName": TABLE, "Item": item})
            run.ledger.note(None, run.table.take_changes())

    def _last_run(self):
        return self._run.ledger.items.get(("clock#", "run#"), {"at": 0})["at"]

    def _is_pause_unnoted(self):
        return bool(self.pauses) and self._last_run() < self.pauses[-1][1]

    def expect(self, due):
        timeline = self._run.timeline
        minute = math.ceil(max(due, timeline.now + 0.001) / 60) * 60
        if minute not in self._minutes:
            self._minutes.add(minute)
            timeline.spawn(self._tick, after=minute - timeline.now + self._run.chance.random() / 10)

    def _tick(self):
        run, now = self._run, self._run.timeline.now
        if not self._is_pause_unnoted() and run.faults.strikes("clock paused"):
            self.note_skipped_runs()
            self.pauses.append((now, int(now) + run.chance.choice((300, 3600))))
        if self.pauses and now < self.pauses[-1][1]:
            self.expect(self.pauses[-1][1])
        elif self._is_pause_unnoted() or any(due <= now for due in run.table.wake_ups.values()):
            self.expect(run.timeline.now)
            if run.faults.strikes("clock run twice at once"):
                run.timeline.spawn(run.functions.invoke, "clock", {}, after=run.chance.random() / 20)
            run.functions.invoke("clock", {})


class Stream:
    def __init__(self, run):
        self._run = run
        self._shards = [[] for _ in range(_SHARDS)]
        self.done_at = {}
        """When the stream moved past a record, by its sequence number."""

    def add(self, change):
        if "owed" in change.get("NewImage", {}):
            shard = self._shards[zlib.crc32(change["Keys"]["pk"]["S"].encode()) % _SHARDS]
            shard.append(stream_record(change))
            if len(shard) == 1:
                self._run.timeline.spawn(self._work_off, shard)

    def _work_off(self, shard):
        run = self._run
        while shard:
            run.timeline.sleep(run.chance.choice((0.25, 1, 20)) * run.chance.random())
            batch = shard[: run.chance.choice((2, 25))]
            numbers = [record["dynamodb"]["SequenceNumber"] for record in batch]
            answer = run.functions.invoke("notifier", {"Records": batch}).answer
            failed = (
                [failure["itemIdentifier"] for failure in answer["batchItemFailures"]] if answer else numbers
            )
            if failed:
                run.faults.note("stream batch retried after a failure")
            elif run.faults.strikes("stream batch repeated"):
                continue
            done = min(map(numbers.index, failed), default=len(batch))
            self.done_at.update(dict.fromkeys(numbers[:done], run.timeline.now))
            del shard[:done]
