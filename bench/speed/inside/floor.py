"""The floor: a handler written the usual way, with no game, log, validation or gzip.

It has Powertools' resolver with one route, one read, and one conditional write of 1 KB.
"""

import os
from typing import Any

import boto3
from aws_lambda_powertools.event_handler import APIGatewayHttpResolver
from aws_lambda_powertools.utilities.typing import LambdaContext

TABLE = os.environ["SIXTO_TABLE"]

app = APIGatewayHttpResolver()
dynamodb = boto3.client("dynamodb")


@app.put("/v1/games/<game_id>/turns/<turn>/marks")
def move(game_id: str, turn: str) -> dict[str, str]:
    keys = [
        {"pk": {"S": pk}, "sk": {"S": "-"}} for pk in (app.current_event.headers["authorization"], game_id)
    ]
    dynamodb.batch_get_item(RequestItems={TABLE: {"Keys": keys, "ConsistentRead": True}})
    dynamodb.put_item(
        TableName=TABLE,
        Item={**keys[1], "version": {"N": "2"}, "state": {"B": bytes(1000)}},
        ConditionExpression="version = :version",
        ExpressionAttributeValues={":version": {"N": "1"}},
    )
    return {"turn": turn}


def handler(event: dict[str, Any], context: LambdaContext) -> dict[str, Any]:
    return app.resolve(event, context)
