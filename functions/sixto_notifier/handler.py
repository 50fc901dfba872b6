import base64
import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from aws_lambda_powertools.metrics import MetricUnit
from aws_lambda_powertools.utilities.typing import LambdaContext

from sixto_core.games.game import Game
from sixto_core.games.news import KINDS, Kind
from sixto_core.services.backend import Backend, Handler, lambda_handler
from sixto_core.services.games.saving import open_game, owed_by
from sixto_core.services.push.pushes import Sending
from sixto_core.services.push.queue import NOTICE
from sixto_core.store.database import key_of, read_item
from sixto_core.store.items import Item

from .delivery import Delivery, begin_game, begin_queued

_RESERVE_MILLIS = 10_000


def create_handler(backend: Backend) -> Handler:
    def handle(event: dict[str, Any], context: LambdaContext) -> dict[str, Any]:
        backend.logger.set_correlation_id(context.aws_request_id)
        again: list[str] = []

        @contextmanager
        def repeating_on_failure(number: str) -> Iterator[None]:
            try:
                yield
            except Exception:
                # Lambda repeats everything from the first failure; what goes out meanwhile is noted as sent.
                backend.logger.exception("Could not send a push; the stream will bring it again")
                again.append(number)

        deliveries = {}
        for change in (record.get("dynamodb", {}) for record in event["Records"]):
            if "owed" not in change.get("NewImage", {}):
                continue
            number = change["SequenceNumber"]
            if context.get_remaining_time_in_millis() < _RESERVE_MILLIS:
                again.append(number)
                break
            with repeating_on_failure(number):
                deliveries[number] = delivery = _begin(backend, change)
                if not delivery.sending.on_their_way:
                    delivery.finish(backend)
        for number, delivery in deliveries.items():
            if delivery.sending.on_their_way:
                with repeating_on_failure(number):
                    delivery.finish(backend)
        if sent := sum(delivery.sending.sent for delivery in deliveries.values()):
            backend.publish_metric("PushesSent", MetricUnit.Count, sent)
        return {"batchItemFailures": [{"itemIdentifier": number} for number in sorted(again, key=int)]}

    return handle


def _begin(backend: Backend, change: dict[str, Any]) -> Delivery:
    try:
        item = read_item(change["NewImage"])
        owing = None if key_of(item).kind is NOTICE else _read(item)
    except Exception as error:
        _set_aside(backend, change, error)
        return Delivery(Sending())
    return begin_game(backend, *owing, item.get("actedBy", "")) if owing else begin_queued(backend, item)


def _read(item: Item) -> tuple[Game, dict[int, Kind]]:
    game, owed = open_game(item | {"state": base64.b64decode(item["state"])}).game, owed_by(item)
    if not all(
        0 <= seat < len(game.seats) + len(game.invited) and kind in KINDS for seat, kind in owed.items()
    ):
        raise ValueError("the record owes a push to no seat, or of no known kind")
    return game, owed


def _set_aside(backend: Backend, change: dict[str, Any], error: Exception) -> None:
    """Report an unreadable record to the failure queue, without its image, which has names and the seed."""
    report = {
        "keys": change.get("Keys"),
        "sequenceNumber": change.get("SequenceNumber"),
        "error": type(error).__name__,
    }
    backend.logger.error("A stream record cannot be read and goes to the failure queue", record=report)
    backend.client("sqs").send_message(
        QueueUrl=backend.config.failure_queue_url, MessageBody=json.dumps(report)
    )


handler = lambda_handler(create_handler)
