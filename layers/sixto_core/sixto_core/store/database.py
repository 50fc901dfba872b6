"""DynamoDB, as items of plain strings, integers and bytes. Every read but the index's is consistent."""

import logging
import random
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from botocore.exceptions import ClientError

from sixto_core.games.stored_form import FORMAT

from .faults import NewerFormat, TryAgain, error_code, transient_errors
from .items import Item, ItemKind, Key

if TYPE_CHECKING:
    from mypy_boto3_dynamodb import DynamoDBClient

Typed = Mapping[str, Any]
"""An item as DynamoDB gives it, for a caller that must go on past one that `read_item` refuses."""
Value = str | int | bytes
Expected = Mapping[str, Value | None]
"""Attributes that an item must have for a write to go ahead. `None` means that it must not have one."""

ABSENT: Expected = {"pk": None}
WAKE_INDEX = "wake"

_WAKE_PARTITION = "0"
_AFTER_ANY_NAME = "\x7f"
_BATCH_LIMIT = 100
_PATIENCE_SECONDS = 4.0
_MOST_ATTEMPTS = 30

_log = logging.getLogger("sixto")


class Write(NamedTuple):
    """One write, by itself or as a part of a transaction."""

    key: Key
    attributes: Mapping[str, Value] | None
    """None deletes the item."""
    expect: Expected | None = None


def key_of(item: Item) -> Key:
    return Key(item["pk"], item["sk"])


def attributes_of(item: Item) -> Item:
    """The item without its key, to be stored under another."""
    return {name: value for name, value in item.items() if name not in Key._fields}


def key_of_typed(typed: Typed) -> Key:
    return Key(typed["pk"]["S"], typed["sk"]["S"])


def waking_at(second: int | None) -> dict[str, Value]:
    """The attributes that put an item into the wake-up index."""
    return {} if second is None else {"wake": _WAKE_PARTITION, "wakeAt": second}


def is_due(item: Item, now: float) -> bool:
    return "wakeAt" in item and item["wakeAt"] <= now


def read_item(typed: Typed) -> Item:
    # The format comes first, because a later release may use types that this one does not know.
    key = key_of_typed(typed)
    if int(typed.get("format", {}).get("N", 1)) > FORMAT:
        raise _newer_format(key)
    return {
        name: int(raw) if kind == "N" else raw for name, value in typed.items() for kind, raw in value.items()
    }


class Database:
    def __init__(self, client: "DynamoDBClient", table_name: str, sleep: Callable[[float], None]) -> None:
        self._client = client
        self._name = table_name
        self._sleep = sleep
        self._patience = _PATIENCE_SECONDS

    def beside(self, table_name: str) -> "Database":
        """Another table of the same account and region."""
        return Database(self._client, table_name, self._sleep)

    @contextmanager
    def giving_up_after(self, seconds: float) -> Iterator[None]:
        """Less patience with a busy item, for a caller that will come back to it."""
        self._patience = seconds
        try:
            yield
        finally:
            self._patience = _PATIENCE_SECONDS

    def attempts(self) -> Iterator[None]:
        """Loop over this to retry with jitter. It raises `TryAgain` after a bounded time."""
        give_up_at = time.monotonic() + self._patience
        for attempt in range(_MOST_ATTEMPTS):
            yield
            if time.monotonic() >= give_up_at:
                break
            self._sleep(random.uniform(0, min(0.01 * 2**attempt, 0.2)))
        raise TryAgain("the item stayed busy")

    def get(self, key: Key) -> Item | None:
        return self.get_many(key)[0]

    def get_many(self, *keys: Key) -> list[Item | None]:
        found = self.get_typed(*keys)
        return [read_item(found[key]) if key in found else None for key in keys]

    def get_readable(self, *keys: Key) -> dict[Key, Item]:
        """The items that exist, without those of a newer format."""
        return {key_of(item): item for item in readable(self.get_typed(*keys).values())}

    def get_typed(self, *keys: Key) -> dict[Key, Typed]:
        found: dict[Key, Typed] = {}
        unique = list(dict.fromkeys(keys))
        for start in range(0, len(unique), _BATCH_LIMIT):
            wanted: Any = [_typed_key(key) for key in unique[start : start + _BATCH_LIMIT]]
            for _ in self.attempts():
                with transient_errors():
                    answer = self._client.batch_get_item(
                        RequestItems={self._name: {"Keys": wanted, "ConsistentRead": True}}
                    )
                for typed in answer["Responses"].get(self._name, ()):
                    found[key_of_typed(typed)] = typed
                unprocessed = answer.get("UnprocessedKeys", {}).get(self._name)
                if not unprocessed:
                    break
                wanted = unprocessed["Keys"]
        return found

    def put(self, key: Key, attributes: Mapping[str, Value], expect: Expected | None = None) -> bool:
        """Write an item. False if it was not as expected, as when the SDK repeats a write that landed."""
        return self._write(self._client.put_item, key, expect, Item=_typed_item(key, attributes))

    def delete(self, key: Key, expect: Expected | None = None) -> bool:
        return self._write(self._client.delete_item, key, expect, Key=_typed_key(key))

    def write(self, write: Write) -> bool:
        key, attributes, expect = write
        return self.delete(key, expect) if attributes is None else self.put(key, attributes, expect)

    def transact(self, writes: Iterable[Write]) -> bool:
        """Make all writes or none, at twice the price. False if an item was not as expected, or busy."""
        actions: list[Any] = []
        for key, attributes, expect in writes:
            action = {"TableName": self._name, **_condition(expect or {})}
            if attributes is None:
                actions.append({"Delete": action | {"Key": _typed_key(key)}})
            else:
                actions.append({"Put": action | {"Item": _typed_item(key, attributes)}})
        try:
            with transient_errors():
                self._client.transact_write_items(TransactItems=actions)
        except ClientError as error:
            if error_code(error) != "TransactionCanceledException" or "ValidationError" in str(error):
                raise
            return False
        return True

    def claim(self, key: Key, attributes: Mapping[str, Value]) -> Item:
        """Put the item unless there is one, and return whichever holds the key."""
        for _ in self.attempts():
            if self.put(key, attributes, ABSENT):
                break
            if holder := self.get(key):
                return holder
        return {**key._asdict(), **attributes}

    def count_up(self, key: Key, expires_at: int) -> int:
        with transient_errors():
            answer = self._client.update_item(
                TableName=self._name,
                Key=_typed_key(key),
                UpdateExpression="SET expiresAt = :expires, #f = :format ADD calls :one",
                ExpressionAttributeNames={"#f": "format"},
                ExpressionAttributeValues={
                    ":expires": _typed(expires_at),
                    ":format": _typed(FORMAT),
                    ":one": _typed(1),
                },
                ReturnValues="ALL_NEW",
            )
        return int(read_item(answer["Attributes"])["calls"])

    def query(self, first: Key, most: int, **options: Any) -> list[Item]:
        """At most that many of the items that `walk` finds, but for those of a newer format."""
        return list(readable(islice(self.walk(first, page=most, **options), most)))

    def query_kinds(self, owner: str, kinds: Sequence[ItemKind], most: int, **options: Any) -> list[Item]:
        """One query for kinds that sort close together. Whatever else lies between them is passed over."""
        first, *_, last = sorted(kind.key(owner) for kind in kinds)
        found = islice(self.walk(first, through=last.sk, page=most, **options), most)
        return list(readable(typed for typed in found if key_of_typed(typed).kind in kinds))

    def walk(
        self,
        first: Key,
        *,
        through: str | None = None,
        descending: bool = False,
        after: str | None = None,
        page: int = 200,
    ) -> Iterator[Typed]:
        """The items of a partition whose sort key begins with `first.sk`, fetched as they are consumed."""
        condition, values = "pk = :pk", {":pk": _typed(first.pk)}
        if through:
            condition += " AND sk BETWEEN :prefix AND :end"
            values |= {":prefix": _typed(first.sk), ":end": _typed(through + _AFTER_ANY_NAME)}
        elif first.sk:
            condition += " AND begins_with(sk, :prefix)"
            values[":prefix"] = _typed(first.sk)
        return self._pages(
            KeyConditionExpression=condition,
            ExpressionAttributeValues=values,
            ConsistentRead=True,
            ScanIndexForward=not descending,
            Limit=page,
            **({"ExclusiveStartKey": _typed_key(Key(first.pk, after))} if after else {}),
        )

    def due(self, now: float, page: int = 1000) -> Iterator[Item]:
        """Keys and `wakeAt` of the items to wake, longest overdue first. The index lags: read each again."""
        entries = self._pages(
            IndexName=WAKE_INDEX,
            KeyConditionExpression="wake = :wake AND wakeAt <= :now",
            ExpressionAttributeValues={":wake": _typed(_WAKE_PARTITION), ":now": _typed(int(now))},
            Limit=page,
        )
        return map(read_item, entries)

    def scan(self, after: Key | None = None, page: int = 1000) -> tuple[list[Typed], Key | None]:
        """One page of the whole table, and the key to go on after, if there may be more."""
        start: Any = {"ExclusiveStartKey": _typed_key(after)} if after else {}
        with transient_errors():
            answer = self._client.scan(TableName=self._name, ConsistentRead=True, Limit=page, **start)
        last = answer.get("LastEvaluatedKey")
        return list(answer["Items"]), key_of_typed(last) if last else None

    def _pages(self, **query: Any) -> Iterator[Typed]:
        while True:
            with transient_errors():
                answer = self._client.query(TableName=self._name, **query)
            yield from answer["Items"]
            if "LastEvaluatedKey" not in answer:
                return
            query["ExclusiveStartKey"] = answer["LastEvaluatedKey"]

    def _write(
        self, operation: Callable[..., object], key: Key, expect: Expected | None, **arguments: Any
    ) -> bool:
        for _ in self.attempts():
            try:
                with transient_errors():
                    operation(TableName=self._name, **arguments, **_condition(expect or {}))
                break
            except ClientError as error:
                # botocore does not retry a write that meets a transaction on its item.
                if error_code(error) == "TransactionConflictException":
                    continue
                if error_code(error) != "ConditionalCheckFailedException":
                    raise
                if not expect:
                    raise _newer_format(key) from error
                return False
        return True


def readable(found: Iterable[Typed]) -> Iterator[Item]:
    for typed in found:
        try:
            yield read_item(typed)
        except NewerFormat:
            _log.exception("An item is left out of a list")


def _newer_format(key: Key) -> NewerFormat:
    return NewerFormat(f"an item of the kind {key.kind_name} has a later format than {FORMAT}")


def _condition(expect: Expected) -> dict[str, Any]:
    """The caller's expectations, and always that no item of a newer format is replaced."""
    terms, names, values = [], {"#format": "format"}, {":format": _typed(FORMAT)}
    for name, value in expect.items():
        names[f"#{name}"] = name
        if value is None:
            terms.append(f"attribute_not_exists(#{name})")
        else:
            terms.append(f"#{name} = :{name}")
            values[f":{name}"] = _typed(value)
    known_format = "attribute_not_exists(#format) OR #format <= :format"
    return {
        "ConditionExpression": " AND ".join([*terms, f"({known_format})"]) if terms else known_format,
        "ExpressionAttributeNames": names,
        "ExpressionAttributeValues": values,
    }


def _typed(value: Value) -> Any:
    if isinstance(value, str):
        return {"S": value}
    return {"B": value} if isinstance(value, bytes) else {"N": str(value)}


def _typed_item(key: Key, attributes: Mapping[str, Value]) -> dict[str, Any]:
    named = {**attributes, "format": FORMAT}
    return _typed_key(key) | {name: _typed(value) for name, value in named.items()}


def _typed_key(key: Key) -> dict[str, Any]:
    return {"pk": {"S": key.pk}, "sk": {"S": key.sk}}
