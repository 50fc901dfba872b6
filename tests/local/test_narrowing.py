"""A read answers as plain moto does, and looks only at the items that it may return."""

import random

import pytest
from moto.dynamodb.models.table import Table

from sixto_core.store.items import Key
from sixto_local import shortcut
from sixto_local.embedded import TABLE, Embedded
from tests.support.world import START

NUMBERS = range(60)


def key(number):
    return {"pk": {"S": f"thing#{number % 5}"}, "sk": {"S": f"{number % 3}#{number}"}}


def query(condition, index=None, **values):
    typed = {f":{name}": {"N" if isinstance(v, int) else "S": str(v)} for name, v in values.items()}
    request = {"KeyConditionExpression": condition, "ExpressionAttributeValues": typed}
    return "query", request | ({"IndexName": index} if index else {})


@pytest.mark.parametrize(
    ("operation", "read"),
    [
        query("pk = :pk", pk="thing#1"),
        query("pk = :pk AND begins_with(sk, :sk)", pk="thing#2", sk="1#"),
        query("wake = :wake AND wakeAt <= :now", "wake", wake="w", now=5),
        query("wake = :wake AND wakeAt > :now", "wake", wake="w", now=5),
        ("scan", {}),
        ("scan", {"FilterExpression": "attribute_exists(wakeAt)"}),
        ("scan", {"Segment": 1, "TotalSegments": 2}),
    ],
)
def test_after_random_writes_the_pages_hold_what_plain_moto_finds(monkeypatch, operation, read):
    chance, client = random.Random(1), Embedded().connect("dynamodb")
    for number in chance.choices(NUMBERS, k=200):
        wake = {"wake": {"S": "w"}, "wakeAt": {"N": str(chance.randrange(12))}}
        if chance.random() < 0.2:
            client.delete_item(TableName=TABLE, Key=key(number))
        else:
            client.put_item(TableName=TABLE, Item=key(number) | chance.choice((wake, wake, {})))

    def found(**paging):
        pages = client.get_paginator(operation).paginate(TableName=TABLE, **read, **paging)
        return [item for page in pages for item in page["Items"]]

    ours = [found(), found(Limit=1), found(Limit=7)]
    monkeypatch.setattr(shortcut, "Narrowed", lambda backend, _: backend)
    assert found()
    assert ours == [found()] * 3


@pytest.fixture
def looked_at(world, monkeypatch):
    """How many items moto has been handed for each read, in a table with much that is not due."""
    later = {"wakeAt": {"N": str(START + 9999)}, "expiresAt": {"N": str(START + 9999)}, "wake": {"S": "w"}}
    for number in range(200):
        world.put({"pk": {"S": f"other#{number}"}, "sk": {"S": "-"}} | later)
    counts = []

    def counting(read):
        def counted(table, *arguments, **options):
            counts.append(len(table.all_items()))
            return read(table, *arguments, **options)

        return counted

    for name in ("query", "scan"):
        monkeypatch.setattr(Table, name, counting(getattr(Table, name)))
    return counts


def test_the_home_screen_and_the_clock_look_at_nobody_elses_items(world, looked_at):
    ada = world.person()
    game = ada.create(seats=1)["id"]
    assert ada.send("GET", "/v1/games").ok
    assert ada.post(game, "resign").ok
    world.stack.move_clock(60)
    assert world.stack.run_clock()["woken"]
    assert 0 < max(looked_at) < 10


def test_a_page_of_a_scan_looks_at_one_page(world, looked_at):
    page, _ = world.backend.database.scan(Key("other#1", "-"), 20)
    assert (len(page), looked_at) == (20, [21])
