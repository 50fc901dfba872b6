"""Calling moto's DynamoDB without its HTTP layer, which takes most of its time."""

import base64
import json
from typing import Any

from botocore.awsrequest import AWSResponse
from moto.core.botocore_stubber import MockRawResponse
from moto.core.models import DEFAULT_ACCOUNT_ID
from moto.dynamodb.exceptions import DynamodbException
from moto.dynamodb.responses import DynamoHandler

ACTIONS = {
    "BatchGetItem": "batch_get_item",
    "DeleteItem": "delete_item",
    "GetItem": "get_item",
    "PutItem": "put_item",
    "Query": "query",
    "Scan": "scan",
    "UpdateItem": "update_item",
}


def call(region: str, operation: str, request: dict[str, Any]) -> tuple[int, dict[str, Any]]:
    """The status and the answer."""
    handler: Any = DynamoHandler()
    handler.current_account, handler.region, handler.body = DEFAULT_ACCOUNT_ID, region, request
    try:
        return 200, getattr(handler, ACTIONS[operation])().result
    except DynamodbException as error:
        return 400, json.loads(str(error.description))


def respond(region: str, event_name: str, request: Any, **_: object) -> AWSResponse:
    """For botocore's `before-send`."""
    status, answer = call(region, event_name.rpartition(".")[2], decode(request.body))
    headers: Any = {}
    return AWSResponse(request.url, status, headers, MockRawResponse(encode(answer)))


def decode(body: bytes) -> Any:
    return json.loads(body, object_hook=lambda v: {"B": base64.b64decode(v["B"])} if "B" in v else v)


def encode(answer: object) -> str:
    return json.dumps(answer, default=lambda binary: base64.b64encode(binary).decode())
