"""Waking items one after another, each through the waker of its kind."""

from aws_lambda_powertools.metrics import MetricUnit

from sixto_core import features
from sixto_core.backend import Backend
from sixto_core.store.faults import is_transient
from sixto_core.store.items import HasTime, Key


def wake_all(backend: Backend, share: list[Key], has_time: HasTime) -> dict[str, int]:
    report, bad_items = {"woken": 0, "ended": 0, "failed": 0}, 0
    for key in share:
        if not has_time():
            break
        try:
            report["ended"] += features.wake(backend, key, has_time)
            report["woken"] += 1
        except Exception as error:
            report["failed"] += 1
            bad_items += not is_transient(error)
            backend.logger.exception("Could not wake an item; the next run tries again", item=key.pk)
    for metric, count in (("GamesEnded", report["ended"]), ("BadItems", bad_items)):
        if count:
            backend.publish_metric(metric, MetricUnit.Count, count)
    return report
