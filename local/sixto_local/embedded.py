"""AWS inside this process: moto's DynamoDB, SNS and SQS behind real boto3 clients."""

import math
import os
from functools import cache
from typing import Any

import boto3
from moto.core.botocore_stubber import BotocoreStubber
from moto.core.model_instances import reset_model_data
from moto.core.models import DEFAULT_ACCOUNT_ID
from moto.dynamodb.models import dynamodb_backends
from moto.sns.models import sns_backends
from moto.sqs.models import sqs_backends

from sixto_core.services.backend import CLIENT_CONFIG
from sixto_core.services.push.sns_payloads import SNS_PLATFORMS

from . import shortcut
from .narrowing import typed_key
from .template import table_definition
from .timetable import ItemKey, Timetable

REGION = "us-east-1"
TABLE = "sixto"

Record = dict[str, Any]
"""A stream record's `dynamodb` part, with binary values as bytes."""


def shut_out_aws() -> None:
    """Make sure that nothing in the environment can lead boto3 to a real account or a metadata service."""
    for name in [
        name for name in os.environ if name.startswith(("AWS_", "MOTO_")) and name != "AWS_CA_BUNDLE"
    ]:
        del os.environ[name]
    os.environ.update(
        AWS_ACCESS_KEY_ID="local",
        AWS_SECRET_ACCESS_KEY="local",
        AWS_DEFAULT_REGION=REGION,
        AWS_CONFIG_FILE=os.devnull,
        AWS_SHARED_CREDENTIALS_FILE=os.devnull,
        AWS_EC2_METADATA_DISABLED="true",
    )


@cache
def _session() -> boto3.Session:
    return boto3.Session("local", "local", region_name=REGION)


def _client(service: Any) -> Any:
    moto = BotocoreStubber()
    moto.enabled = True
    client = _session().client(service, config=CLIENT_CONFIG)
    client.meta.events.register("before-send", moto)
    return client


_builder = cache(_client)
"""A client that only sets things up, so that nobody hooks into it and it can be kept."""


class Embedded:
    """The table, the platform applications and the queue, in moto.

    moto's state is global, so making one of these empties the one before. It is not thread-safe.
    """

    def __init__(self) -> None:
        for backends in (dynamodb_backends, sns_backends, sqs_backends):
            backends[DEFAULT_ACCOUNT_ID][REGION].reset()
        _builder("dynamodb").create_table(TableName=TABLE, **table_definition())
        self._table: Any = dynamodb_backends[DEFAULT_ACCOUNT_ID][REGION].get_table(TABLE)
        self._noted = 0
        self._times = {"wakeAt": Timetable(), "expiresAt": Timetable()}
        """moto would go through the whole table to find the items that are due."""
        sns = sns_backends[DEFAULT_ACCOUNT_ID][REGION]
        self.applications: dict[str, str] = {
            platform: sns.create_platform_application("sixto", name, {}).arn
            for platform, name in SNS_PLATFORMS.items()
        }
        self.failure_queue_url: str = _builder("sqs").create_queue(QueueName="sixto-failures")["QueueUrl"]

    def connect(self, service: str) -> Any:
        client = _client(service)
        client.meta.events.register_last("before-call", self._answer)
        return client

    def _answer(self, model: Any, params: dict[str, Any], **_: object) -> Any:
        """Answer a call on items at once, without the signing and HTTP that would take most of its time."""
        if model.service_model.service_name != "dynamodb" or model.name not in shortcut.ACTIONS:
            return None
        request = shortcut.decode(params["body"])
        wake_ups = self._wake_ups if request.get("TableName") == TABLE else None
        return shortcut.as_botocore_gives(*shortcut.call(REGION, model.name, request, wake_ups))

    def _wake_ups(self, until: float) -> list[ItemKey]:
        self._note_times()
        return self._times["wakeAt"].until(until)

    def _note_times(self) -> None:
        records = self._table.stream_shard.items
        for change in (record.to_json()["dynamodb"] for record in records[self._noted :]):
            key, image = (change["Keys"]["pk"]["S"], change["Keys"]["sk"]["S"]), change.get("NewImage", {})
            for name, times in self._times.items():
                times.note(key, int(image[name]["N"]) if "N" in image.get(name, ()) else None)
        self._noted = len(records)

    def restore(self, images: list[dict[str, Any]]) -> None:
        for image in images:
            self._table.put_item(image, overwrite=True)
        self.take_records()

    def hold_only(self, images: list[dict[str, Any]]) -> None:
        self._table.items.clear()
        self._times = {name: Timetable() for name in self._times}
        self.restore(images)

    def has(self, key: ItemKey) -> bool:
        return self._table.get_item(*typed_key(key)) is not None

    def take_records(self) -> list[Record]:
        """What the table's stream has gained. moto would keep that, and every object that it made."""
        self._note_times()
        shard, self._noted = self._table.stream_shard, 0
        records, shard.items = [record.to_json()["dynamodb"] for record in shard.items], []
        shard.starting_sequence_number += len(records)
        reset_model_data()
        return records

    def expire(self, now: float) -> None:
        """Delete the items whose time to live is over, which moto does not."""
        self._note_times()
        # An item lasts through the instant that it names.
        for key in self._times["expiresAt"].until(math.ceil(now) - 1):
            self._table.delete_item(*typed_key(key))
