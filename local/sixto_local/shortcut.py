"""Calling moto's DynamoDB without its HTTP layer, which takes most of its time."""

import base64
import json
from copy import deepcopy
from typing import Any

from botocore.awsrequest import AWSResponse
from moto.core.botocore_stubber import MockRawResponse
from moto.core.models import DEFAULT_ACCOUNT_ID
from moto.dynamodb.exceptions import DynamodbException, MockValidationException
from moto.dynamodb.models import DynamoDBBackend, dynamodb_backends
from moto.dynamodb.responses import DynamoHandler

from .narrowing import Narrowed, WakeUps

ACTIONS = {
    "BatchGetItem": "batch_get_item",
    "BatchWriteItem": "batch_write_item",
    "DeleteItem": "delete_item",
    "GetItem": "get_item",
    "PutItem": "put_item",
    "Query": "query",
    "Scan": "scan",
    "TransactWriteItems": "transact_write_items",
    "UpdateItem": "update_item",
}


def call(
    region: str, operation: str, request: dict[str, Any], wake_ups: WakeUps | None = None
) -> tuple[int, dict[str, Any]]:
    """The status and the answer."""
    backend: Any = dynamodb_backends[DEFAULT_ACCOUNT_ID][region]
    is_transaction = operation == "TransactWriteItems"
    handler: Any = _Handler(_Transaction(backend) if is_transaction else Narrowed(backend, wake_ups))
    handler.current_account, handler.region, handler.body = DEFAULT_ACCOUNT_ID, region, request
    try:
        return 200, getattr(handler, ACTIONS[operation])().result
    except DynamodbException as error:
        return 400, json.loads(str(error.description))


class _Handler(DynamoHandler):
    def __init__(self, backend: Any) -> None:
        super().__init__()
        self._backend = backend

    @property
    def dynamodb_backend(self) -> Any:
        return self._backend


class _Transaction:
    """moto's backend, which undoes a failed transaction item by item.

    Left to itself, moto copies the whole table for each part, and puts a copy in the table's place.
    """

    def __init__(self, backend: Any) -> None:
        self.tables: dict[str, Any] = {}
        """Those that moto would copy."""
        self._backend = backend
        self._before: list[tuple[str, dict[str, Any], Any]] = []

    def __getattr__(self, name: str) -> Any:
        return getattr(self._backend, name)

    def get_item(self, table_name: str, key: dict[str, Any]) -> Any:
        """Read an item and note it for undoing. moto reads each one before it writes it."""
        item = self._backend.get_item(table_name, key)
        self._before.append((table_name, key, item and deepcopy(item.to_json()["Attributes"])))
        return item

    def transact_write_items(self: Any, parts: list[dict[str, Any]]) -> None:
        if not parts:
            raise MockValidationException("A transaction has 1 to 100 different items")
        streams = [table.stream_shard.items for table in self._backend.tables.values() if table.stream_shard]
        lengths = list(map(len, streams))
        try:
            DynamoDBBackend.transact_write_items(self, parts)
        except Exception:
            self._undo()
            for records, length in zip(streams, lengths, strict=True):
                del records[length:]
            raise

    def _undo(self) -> None:
        for table_name, key, attributes in self._before:
            if attributes:
                self._backend.put_item(table_name, attributes, overwrite=True)
            else:
                self._backend.delete_item(table_name, key)


def as_botocore_gives(status: int, answer: dict[str, Any]) -> tuple[AWSResponse, dict[str, Any]]:
    """For its `before-call`: the response, and what it would parse from that."""
    text = encode(answer)
    parsed = decode(text) | {"ResponseMetadata": {"HTTPStatusCode": status}}
    if status >= 400:
        message = answer.get("message") or answer.get("Message", "")
        parsed["Error"] = {"Code": answer["__type"].rpartition("#")[2], "Message": message}
    headers: Any = {}
    return AWSResponse("", status, headers, MockRawResponse(text)), parsed


def encode(answer: object) -> str:
    """DynamoDB's JSON, with binary values as base64."""
    return json.dumps(answer, default=lambda binary: base64.b64encode(binary).decode())


def decode(body: str | bytes) -> Any:
    """DynamoDB's JSON, with binary values as bytes."""
    return json.loads(body, object_hook=lambda v: {"B": base64.b64decode(v["B"])} if "B" in v else v)
