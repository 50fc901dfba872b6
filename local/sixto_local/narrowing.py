"""Faster reads for moto, which would otherwise sort the whole table for each one."""

import heapq
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from moto.dynamodb.models.dynamo_type import DynamoType

from .timetable import ItemKey

WakeUps = Callable[[float], list[ItemKey]]
"""The keys in the wake-up index, up to a time."""


class Narrowed:
    """moto's backend, which sees only a query's partition, the due part of the index, or a scan's page."""

    def __init__(self, backend: Any, wake_ups: WakeUps | None) -> None:
        self._backend, self._wake_ups = backend, wake_ups

    def __getattr__(self, name: str) -> Any:
        return getattr(self._backend, name)

    def query(self, name: str, pk: Any, comparison: str | None, values: Any, *rest: Any, **more: Any) -> Any:
        table = self._backend.get_table(name)
        if not more["index_name"]:
            items = list(table.items.get(DynamoType(pk), {}).values())
        elif self._wake_ups:
            keys = self._wake_ups(float(values[0]["N"]) if comparison == "<=" else math.inf)
            items = [table.get_item(*typed_key(key)) for key in keys]
        else:
            items = table.all_items()
        with _showing_only(items, table):
            return self._backend.query(name, pk, comparison, values, *rest, **more)

    def scan(self, name: str, filters: Any, limit: int | None, after: Any, *rest: Any, **more: Any) -> Any:
        table = self._backend.get_table(name)
        start = (after["pk"]["S"], after["sk"]["S"]) if after else ("", "")
        items = [item for part in table.items.values() for item in part.values() if _key_of(item) > start]
        # One more than the page shows moto that there is another.
        most = limit + 1 if limit and not filters and more["segments"] == (None, None) else len(items)
        with _showing_only(heapq.nsmallest(most, items, _key_of), table):
            return self._backend.scan(name, filters, limit, after, *rest, **more)


def typed_key(key: ItemKey) -> tuple[DynamoType, DynamoType]:
    return DynamoType({"S": key[0]}), DynamoType({"S": key[1]})


def _key_of(item: Any) -> ItemKey:
    return item.hash_key.value, item.range_key.value


@contextmanager
def _showing_only(items: list[Any], table: Any) -> Iterator[None]:
    table.all_items = lambda: items
    try:
        yield
    finally:
        del table.all_items
