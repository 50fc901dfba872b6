"""A table at another endpoint, which several servers can share."""

from collections.abc import Mapping
from typing import Any

import boto3
from botocore.exceptions import BotoCoreError, ClientError

from sixto_core.services.backend import CLIENT_CONFIG
from sixto_core.store.faults import error_code

from .embedded import REGION, TABLE, Record
from .template import table_definition
from .trouble import Trouble


class Remote:
    def __init__(self, url: str, environment: Mapping[str, str]) -> None:
        session = boto3.Session(
            environment.get("AWS_ACCESS_KEY_ID") or "local",
            environment.get("AWS_SECRET_ACCESS_KEY") or "local",
            environment.get("AWS_SESSION_TOKEN"),
            environment.get("AWS_REGION") or environment.get("AWS_DEFAULT_REGION") or REGION,
        )
        self._iterators: dict[str, str | None] = {}
        try:
            self.dynamodb = session.client("dynamodb", endpoint_url=url, config=CLIENT_CONFIG)
            self._streams = session.client("dynamodbstreams", endpoint_url=url, config=CLIENT_CONFIG)
            self._stream = self._ensure_table().get("LatestStreamArn")
        except (BotoCoreError, ClientError, ValueError) as error:
            raise Trouble(f"cannot use DynamoDB at {url}: {error}") from None
        try:
            self._find_shards("LATEST")
        except (BotoCoreError, ClientError):
            self._stream = None

    @property
    def has_stream(self) -> bool:
        return self._stream is not None

    def take_records(self) -> list[Record]:
        self._find_shards("TRIM_HORIZON")
        records: list[Record] = []
        for shard in self._iterators:
            while iterator := self._iterators[shard]:
                page = self._streams.get_records(ShardIterator=iterator)
                self._iterators[shard] = page.get("NextShardIterator")
                records += [dict(record["dynamodb"]) for record in page["Records"]]
                if not page["Records"]:
                    break
        return records

    def _ensure_table(self) -> Mapping[str, Any]:
        try:
            self.dynamodb.create_table(TableName=TABLE, **table_definition())
        except ClientError as error:
            if error_code(error) != "ResourceInUseException":
                raise
        self.dynamodb.get_waiter("table_exists").wait(TableName=TABLE, WaiterConfig={"Delay": 1})
        return self.dynamodb.describe_table(TableName=TABLE)["Table"]

    def _find_shards(self, start: Any) -> None:
        if self._stream is None:
            return
        for shard in self._streams.describe_stream(StreamArn=self._stream)["StreamDescription"]["Shards"]:
            if shard["ShardId"] not in self._iterators:
                self._iterators[shard["ShardId"]] = self._streams.get_shard_iterator(
                    StreamArn=self._stream, ShardId=shard["ShardId"], ShardIteratorType=start
                )["ShardIterator"]
