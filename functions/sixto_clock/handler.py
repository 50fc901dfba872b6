from collections.abc import Callable
from typing import Any

from aws_lambda_powertools.metrics import MetricUnit
from aws_lambda_powertools.utilities.typing import LambdaContext

from sixto_core.backend import Backend, Handler, lambda_handler
from sixto_core.erasure import UnknownKind
from sixto_core.store.database import key_of
from sixto_core.store.errors import is_transient

# Enough for the calls in hand to time out, so that a run ends by itself and reports.
_RESERVE_MILLIS = 10_000


def create_handler(backend: Backend) -> Handler:
    def handle(event: dict[str, Any], context: LambdaContext) -> dict[str, Any]:
        backend.logger.set_correlation_id(context.aws_request_id)
        report = _run(backend, lambda: context.get_remaining_time_in_millis() > _RESERVE_MILLIS)
        backend.publish_metric("ClockLag", MetricUnit.Seconds, report["lagSeconds"])
        if report["ended"]:
            backend.publish_metric("GamesEnded", MetricUnit.Count, report["ended"])
        return report

    return handle


def _run(backend: Backend, has_time: Callable[[], bool]) -> dict[str, int]:
    started = int(backend.now())
    report = {"woken": 0, "ended": 0, "failed": 0, "lagSeconds": 0}
    for entry in backend.database.due(started):
        # What fails stays due, so an item that never wakes shows as a lag that keeps growing.
        report["lagSeconds"] = max(report["lagSeconds"], started - entry["wakeAt"])
        if not has_time():
            break
        key = key_of(entry)
        try:
            if key.kind not in backend.wakers:
                raise UnknownKind(f"nothing wakes an item of the kind {key.kind}")
            report["ended"] += bool(backend.wakers[key.kind](key, has_time))
            report["woken"] += 1
        except Exception as error:
            report["failed"] += 1
            backend.logger.exception("Could not wake an item; the next run tries again", item=key.pk)
            if not is_transient(error):
                backend.publish_metric("BadItems", MetricUnit.Count, 1)
    return report


handler = lambda_handler(create_handler)
