"""What Lambda hands to a function: events as API Gateway and DynamoDB Streams write them, and a context."""

import base64
import json
import time
import uuid
from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qs, unquote

from aws_lambda_powertools.utilities.typing import LambdaContext

from .embedded import Record
from .shortcut import encode

_TEXT_TYPES = ("text/", "application/json", "application/xml", "application/javascript")


class Context(LambdaContext):
    def __init__(self, seconds: float = 900) -> None:
        self._aws_request_id = str(uuid.uuid4())
        self._invoked_function_arn = "arn:aws:lambda:us-east-1:123456789012:function:local"
        self._ends_at = time.monotonic() + seconds

    def get_remaining_time_in_millis(self) -> int:  # type: ignore[override]
        return int((self._ends_at - time.monotonic()) * 1000)


def http_event(
    method: str, target: str, headers: Mapping[str, str], body: bytes = b"", source_ip: str = "127.0.0.1"
) -> dict[str, Any]:
    """Payload 2.0, as the `$default` route of the `$default` stage gets it: with the path decoded."""
    path, _, query = target.partition("?")
    path = unquote(path)
    lowered = {name.lower(): value for name, value in headers.items()}
    event: dict[str, Any] = {
        "version": "2.0",
        "routeKey": "$default",
        "rawPath": path,
        "rawQueryString": query,
        "headers": lowered,
        "requestContext": {
            "domainName": lowered.get("host", "localhost"),
            "http": {"method": method, "path": path, "protocol": "HTTP/1.1", "sourceIp": source_ip},
            "requestId": str(uuid.uuid4()),
            "routeKey": "$default",
            "stage": "$default",
        },
        "isBase64Encoded": False,
    }
    if "cookie" in lowered:
        event["cookies"] = [cookie.strip() for cookie in lowered.pop("cookie").split(";")]
    if query:
        event["queryStringParameters"] = _parameters(query)
    if body:
        lowered["content-length"] = str(len(body))
        event.update(_body_fields(body, lowered.get("content-type", "")))
    return event


def socket_event(kind: str, connection: str, target: str = "") -> dict[str, Any]:
    """A WebSocket API's CONNECT, MESSAGE or DISCONNECT."""
    context = {"eventType": kind, "connectionId": connection, "requestId": str(uuid.uuid4())}
    query = target.partition("?")[2]
    return {"requestContext": context} | ({"queryStringParameters": _parameters(query)} if query else {})


def body_of(answer: Mapping[str, Any]) -> bytes:
    body: str = answer.get("body") or ""
    return base64.b64decode(body) if answer.get("isBase64Encoded") else body.encode()


def headers_of(answer: Mapping[str, Any]) -> dict[str, str]:
    """An answer's headers, with its cookie. The API sets one at most."""
    cookie = {"Set-Cookie": answer["cookies"][0]} if answer.get("cookies") else {}
    return {**answer.get("headers", {}), **cookie}


def stream_record(change: Record) -> dict[str, Any]:
    fields = {name: change[name] for name in ("Keys", "SequenceNumber", "StreamViewType")}
    image = {"NewImage": json.loads(encode(change["NewImage"]))} if "NewImage" in change else {}
    return {
        "eventSource": "aws:dynamodb",
        "eventName": "MODIFY" if image else "REMOVE",
        "dynamodb": fields | image,
    }


def _parameters(query: str) -> dict[str, str]:
    return {name: ",".join(values) for name, values in parse_qs(query, keep_blank_values=True).items()}


def _body_fields(body: bytes, content_type: str) -> dict[str, Any]:
    """The body as text or as base64. AWS seems to go by the type alone, even where that loses bytes."""
    if content_type.lower().startswith(_TEXT_TYPES):
        return {"body": body.decode(errors="replace")}
    return {"body": base64.b64encode(body).decode(), "isBase64Encoded": True}
