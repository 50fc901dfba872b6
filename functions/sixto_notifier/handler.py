import base64
import json
from typing import Any

from aws_lambda_powertools.metrics import MetricUnit
from aws_lambda_powertools.utilities.typing import LambdaContext

from sixto_core.backend import Backend, Handler, lambda_handler
from sixto_core.games.game import Game
from sixto_core.games.news import KINDS, Kind
from sixto_core.play.games import open_game, owed_by
from sixto_core.store.database import read_item

from .delivery import deliver

_RESERVE_MILLIS = 10_000


def create_handler(backend: Backend) -> Handler:
    def handle(event: dict[str, Any], context: LambdaContext) -> dict[str, Any]:
        backend.logger.set_correlation_id(context.aws_request_id)
        sent, again = 0, []
        for record in event["Records"]:
            change = record.get("dynamodb", {})
            if context.get_remaining_time_in_millis() < _RESERVE_MILLIS:
                again.append(change["SequenceNumber"])
                break
            try:
                sent += _handle_change(backend, change)
            except Exception:
                # Lambda repeats everything from the first failure; what goes out meanwhile is noted as sent.
                backend.logger.exception("Could not send a push; the stream will bring it again")
                again.append(change["SequenceNumber"])
        if sent:
            backend.publish_metric("PushesSent", MetricUnit.Count, sent)
        return {"batchItemFailures": [{"itemIdentifier": number} for number in again]}

    return handle


def _handle_change(backend: Backend, change: dict[str, Any]) -> int:
    if "owed" not in change.get("NewImage", {}):
        return 0
    try:
        game, owed = _read(change["NewImage"])
    except Exception as error:
        _set_aside(backend, change, error)
        return 0
    return deliver(backend, game, owed)


def _read(image: dict[str, Any]) -> tuple[Game, dict[int, Kind]]:
    item = read_item(image)
    game, owed = open_game(item | {"state": base64.b64decode(item["state"])}).game, owed_by(item)
    if not all(0 <= seat < len(game.seats) and kind in KINDS for seat, kind in owed.items()):
        raise ValueError("the record owes a push to no seat, or of no known kind")
    return game, owed


def _set_aside(backend: Backend, change: dict[str, Any], error: Exception) -> None:
    """Retrying would only hold up its shard. The image stays out: it holds names and the seed."""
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
