import json
from itertools import islice
from typing import Any

from aws_lambda_powertools.metrics import MetricUnit
from aws_lambda_powertools.utilities.typing import LambdaContext

from sixto_core.services.backend import Backend, Handler, lambda_handler
from sixto_core.services.games.pause_log import note_run
from sixto_core.store.database import key_of
from sixto_core.store.items import Key

from .shares import MOST_IN_A_SHARE, split
from .waking import wake_all

# Enough for the calls in hand to time out, so that a run ends by itself and reports.
_RESERVE_MILLIS = 10_000


def create_handler(backend: Backend) -> Handler:
    def handle(event: dict[str, Any], context: LambdaContext) -> dict[str, Any]:
        backend.logger.set_correlation_id(context.aws_request_id)
        if "share" in event:
            share, lag = [Key(*key) for key in event["share"]], 0
        else:
            note_run(backend)
            # A clock that rests still reports, or its alarm would take it for dead.
            share, lag = ([], 0) if backend.config.maintenance else _share_out(backend, context)
            backend.publish_metric("ClockLag", MetricUnit.Seconds, lag)
        report = wake_all(backend, share, lambda: context.get_remaining_time_in_millis() > _RESERVE_MILLIS)
        return report | {"lagSeconds": lag}

    return handle


def _share_out(backend: Backend, context: LambdaContext) -> tuple[list[Key], int]:
    """This run's share of what is due, and how late the oldest is. More invocations get a backlog."""
    now, workers = int(backend.now()), backend.config.clock_workers
    due = list(islice(backend.database.due(now), workers * MOST_IN_A_SHARE))
    own, *others = split(list(map(key_of, due)), workers)
    for share in others:
        try:
            backend.client("lambda").invoke(
                FunctionName=context.invoked_function_arn,
                InvocationType="Event",
                Payload=json.dumps({"share": share}, separators=(",", ":")),
            )
        except Exception:
            backend.logger.exception("Could not start a worker; this run takes its share too")
            own += share
    # What fails stays due, so an item that never wakes shows as a lag that keeps growing.
    return own, now - due[0]["wakeAt"] if due else 0


handler = lambda_handler(create_handler)
