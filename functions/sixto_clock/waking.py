"""Waking items one after another, each through the waker of its kind."""

import time

from aws_lambda_powertools.metrics import MetricUnit

from sixto_core.services import features
from sixto_core.services.backend import Backend
from sixto_core.store.faults import is_transient
from sixto_core.store.items import HasTime, Key

# No item may keep the others waiting. What it leaves undone is still due in the next run.
_SECONDS_OF_A_RUN = 45
_FEWEST_SECONDS_FOR_AN_ITEM = 1
_SECONDS_FOR_A_BUSY_ITEM = 0.3


def wake_all(backend: Backend, share: list[Key], has_time: HasTime) -> dict[str, int]:
    report, bad_items = {"woken": 0, "ended": 0, "failed": 0}, 0
    for key in share:
        if not has_time():
            break
        try:
            report["ended"] += _wake(backend, key, has_time, _SECONDS_OF_A_RUN / len(share))
            report["woken"] += 1
        except Exception as error:
            report["failed"] += 1
            bad_items += not is_transient(error)
            log = backend.logger.warning if is_transient(error) else backend.logger.error
            log("Could not wake an item; the next run tries again", item=key.pk, exc_info=True)
    for metric, count in (("GamesEnded", report["ended"]), ("BadItems", bad_items)):
        if count:
            backend.publish_metric(metric, MetricUnit.Count, count)
    return report


def _wake(backend: Backend, key: Key, has_time: HasTime, fair_seconds: float) -> bool:
    stop_at = time.monotonic() + max(fair_seconds, _FEWEST_SECONDS_FOR_AN_ITEM)
    with backend.database.giving_up_after(_SECONDS_FOR_A_BUSY_ITEM):
        return features.wake(backend, key, lambda: has_time() and time.monotonic() < stop_at)
