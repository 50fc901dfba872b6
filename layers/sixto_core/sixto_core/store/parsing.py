"""Reading DynamoDB's items in one step. botocore's own parser goes through them attribute by attribute."""

import base64
import json
from typing import Any


def decode(body: bytes) -> Any:
    """DynamoDB's JSON, with binary values as bytes."""
    return json.loads(body, object_hook=lambda v: {"B": base64.b64decode(v["B"])} if "B" in v else v)


def parse_items(response_dict: dict[str, Any], customized_response_dict: dict[str, Any], **_: object) -> None:
    """For botocore's `before-parse`. Errors are left to botocore."""
    if response_dict["status_code"] == 200:
        customized_response_dict.update(decode(response_dict["body"]))
        response_dict["body"] = b"{}"
