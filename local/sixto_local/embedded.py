"""AWS inside this process: moto's DynamoDB, SNS and SQS behind real boto3 clients."""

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

from sixto_core.backend import CLIENT_CONFIG
from sixto_core.push.sns_payloads import SNS_PLATFORMS

from . import shortcut
from .template import table_definition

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


class Embedded:
    """moto's state is global, so making one of these empties the one before. It is not thread-safe."""

    def __init__(self) -> None:
        for backends in (dynamodb_backends, sns_backends, sqs_backends):
            backends[DEFAULT_ACCOUNT_ID][REGION].reset()
        self._moto = BotocoreStubber()
        self._moto.enabled = True
        self.connect("dynamodb").create_table(TableName=TABLE, **table_definition())
        self._table: Any = dynamodb_backends[DEFAULT_ACCOUNT_ID][REGION].get_table(TABLE)
        sns = self.connect("sns")
        self.applications: dict[str, str] = {
            platform: sns.create_platform_application(Name="sixto", Platform=name, Attributes={})[
                "PlatformApplicationArn"
            ]
            for platform, name in SNS_PLATFORMS.items()
        }
        self.failure_queue_url: str = self.connect("sqs").create_queue(QueueName="sixto-failures")["QueueUrl"]

    def connect(self, service: Any) -> Any:
        client = _session().client(service, config=CLIENT_CONFIG)
        client.meta.events.register("before-send", self._send)
        return client

    def _send(self, event_name: str, request: Any, **_: object) -> Any:
        if (
            event_name.startswith("before-send.dynamodb.")
            and event_name.rpartition(".")[2] in shortcut.ACTIONS
        ):
            return shortcut.respond(REGION, event_name, request)
        return self._moto(event_name, request)

    def restore(self, images: list[dict[str, Any]]) -> None:
        for image in images:
            self._table.put_item(image, overwrite=True)
        self.take_records()

    def take_records(self) -> list[Record]:
        """What the table's stream has gained. moto would keep that, and every object that it made."""
        shard = self._table.stream_shard
        records, shard.items = [record.to_json()["dynamodb"] for record in shard.items], []
        shard.starting_sequence_number += len(records)
        reset_model_data()
        return records

    def expire(self, now: float) -> None:
        """moto ignores the time to live."""
        for item in list(self._table.all_items()):
            if "expiresAt" in item.attrs and int(item.attrs["expiresAt"].value) < now:
                self._table.delete_item(item.hash_key, item.range_key)
