"""Calling moto's DynamoDB without its HTTP layer, which takes most of its time."""

import base64
import json
from typing import Any

from botocore.awsrequest import AWSResponse
from moto.core.botocore_stubber import MockRawResponse
from moto.core.models import DEFAULT_ACCOUNT_ID
from moto.dynamodb.comparisons import get_filter_expression
from moto.dynamodb.exceptions import DynamodbException
from moto.dynamodb.models import dynamodb_backends
from moto.dynamodb.responses import DynamoHandler

_MOST_IN_A_TRANSACTION = 100

ACTIONS = {
    "BatchGetItem": "batch_get_item",
    "DeleteItem": "delete_item",
    "GetItem": "get_item",
    "PutItem": "put_item",
    "Query": "query",
    "Scan": "scan",
    "TransactWriteItems": "transact_write_items",
    "UpdateItem": "update_item",
}


def call(region: str, operation: str, request: dict[str, Any]) -> tuple[int, dict[str, Any]]:
    """The status and the answer."""
    if operation == "TransactWriteItems":
        return _transact(region, request["TransactItems"])
    handler: Any = DynamoHandler()
    handler.current_account, handler.region, handler.body = DEFAULT_ACCOUNT_ID, region, request
    try:
        return 200, getattr(handler, ACTIONS[operation])().result
    except DynamodbException as error:
        return 400, json.loads(str(error.description))


def _transact(region: str, parts: list[dict[str, Any]]) -> tuple[int, dict[str, Any]]:
    """Every condition first, and then every write. moto's own way copies the whole table for each part."""
    writes = [(f"{kind}Item", write) for part in parts for kind, write in part.items()]
    keys = [{name: (write.get("Key") or write["Item"])[name] for name in ("pk", "sk")} for _, write in writes]
    if not 1 <= len(keys) == len(set(map(str, keys))) <= _MOST_IN_A_TRANSACTION:
        return 400, {"__type": "ValidationException", "message": "A transaction has 1 to 100 different items"}
    backend = dynamodb_backends[DEFAULT_ACCOUNT_ID][region]
    for key, (_, write) in zip(keys, writes, strict=True):
        condition = get_filter_expression(
            write["ConditionExpression"],
            write["ExpressionAttributeNames"],
            write["ExpressionAttributeValues"],
        )
        if not condition.expr(backend.get_item(write["TableName"], key)):
            return 400, {"__type": "TransactionCanceledException", "Message": "[ConditionalCheckFailed]"}
    answers = [call(region, operation, write) for operation, write in writes]
    return next((answer for answer in answers if answer[0] != 200), (200, {}))


def as_botocore_gives(status: int, answer: dict[str, Any]) -> tuple[AWSResponse, dict[str, Any]]:
    """For its `before-call`: the response, and what it would parse from that."""
    text = encode(answer)
    parsed = decode(text.encode()) | {"ResponseMetadata": {"HTTPStatusCode": status}}
    if status >= 400:
        message = answer.get("message") or answer.get("Message", "")
        parsed["Error"] = {"Code": answer["__type"].rpartition("#")[2], "Message": message}
    headers: Any = {}
    return AWSResponse("", status, headers, MockRawResponse(text)), parsed


def encode(answer: object) -> str:
    return json.dumps(answer, default=lambda binary: base64.b64encode(binary).decode())


def decode(body: bytes) -> Any:
    """DynamoDB's JSON, with binary values as bytes."""
    return json.loads(body, object_hook=lambda v: {"B": base64.b64decode(v["B"])} if "B" in v else v)
