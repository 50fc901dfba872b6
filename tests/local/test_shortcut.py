"""The shortcut answers a write as plain moto does, and leaves the same table."""

import random
from collections import Counter

import boto3
import pytest
from botocore.exceptions import ClientError
from moto.core.botocore_stubber import BotocoreStubber

from sixto_local import shortcut
from sixto_local.embedded import REGION, TABLE, Embedded
from sixto_local.template import table_definition

PLAIN = "plain"
KINDS = ("Put", "Delete", "Update", "ConditionCheck")


class Both:
    def __init__(self):
        self._aws, stubber = Embedded(), BotocoreStubber()
        stubber.enabled = True
        plain = boto3.client("dynamodb", REGION, aws_access_key_id="plain", aws_secret_access_key="plain")
        plain.meta.events.register("before-send", stubber)
        no_stream = {"StreamSpecification": {"StreamEnabled": False}}
        plain.create_table(TableName=PLAIN, **table_definition() | no_stream)
        self._clients = {TABLE: self._aws.connect("dynamodb"), PLAIN: plain}

    def transact(self, parts):
        def send(client, table):
            items = [{kind: write | {"TableName": table}} for kind, write in parts]
            return client.transact_write_items(TransactItems=items)

        return self._compare(send)

    def write(self, kind, write):
        def send(client, table):
            return getattr(client, f"{kind.lower()}_item")(TableName=table, **write)

        return self._compare(send)

    def items(self):
        ours, motos = (client.scan(TableName=table)["Items"] for table, client in self._clients.items())
        assert ours == motos
        return ours

    def _compare(self, send):
        """The code of the error, or "done"."""
        ours, motos = (_outcome(send, client, table) for table, client in self._clients.items())
        assert ours == motos
        self.items()
        records = self._aws.take_records()
        assert ours["Code"] == "done" or not records
        return ours["Code"]


def _outcome(send, client, table):
    try:
        return {"Code": "done", "attributes": send(client, table).get("Attributes")}
    except ClientError as error:
        return error.response["Error"] | {"reasons": error.response.get("CancellationReasons")}


@pytest.fixture
def both():
    return Both()


def key(number):
    return {"pk": {"S": f"thing#{number % 2}"}, "sk": {"S": str(number)}}


def put(number, **attributes):
    return "Put", {"Item": key(number) | attributes}


def any_write(chance, kind, number):
    size, names, values = {"N": str(chance.randrange(3))}, {}, {}
    write = {"Key": key(number)}
    if kind == "Put":
        _, write = put(number, size=size, state={"B": chance.randbytes(4)})
    elif kind == "Update":
        write["UpdateExpression"], values[":one"] = "ADD calls :one", {"N": "1"}
    if kind == "ConditionCheck" or chance.random() < 0.6:
        write["ConditionExpression"] = condition = chance.choice(
            (
                "attribute_exists(pk)",
                "attribute_not_exists(pk)",
                "#size = :size",
                "attribute_not_exists(#size) OR #size <= :size",
            )
        )
        if "#size" in condition:
            names["#size"], values[":size"] = "size", size
        if chance.random() < 0.3:
            write["ReturnValuesOnConditionCheckFailure"] = "ALL_OLD"
    placeholders = {"ExpressionAttributeNames": names, "ExpressionAttributeValues": values}
    return kind, write | {name: given for name, given in placeholders.items() if given}


@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (2, 3, 4))])
def test_random_writes_and_transactions_come_out_the_same(both, seed):
    chance, seen = random.Random(seed), Counter()
    for _ in range(40):
        seen["write", both.write(*any_write(chance, chance.choice(KINDS[:3]), chance.randrange(6)))] += 1
        numbers = chance.choices(range(6), k=chance.randint(1, 4))
        seen["transaction", both.transact([any_write(chance, chance.choice(KINDS), n) for n in numbers])] += 1
    assert set(seen) == {
        ("write", "done"),
        ("write", "ConditionalCheckFailedException"),
        ("transaction", "done"),
        ("transaction", "TransactionCanceledException"),
        ("transaction", "ValidationException"),
    }


def test_a_condition_check_guards_a_transaction_and_writes_nothing(both):
    check = "ConditionCheck", {"Key": key(1), "ConditionExpression": "attribute_not_exists(pk)"}
    assert both.transact([put(0), check]) == "done"
    assert both.items() == [key(0)]
    both.write(*put(1))
    assert both.transact([put(2), check]) == "TransactionCanceledException"
    assert both.items() == [key(0), key(1)]


@pytest.mark.parametrize(
    ("numbers", "code"),
    [
        ([0], "done"),
        (range(100), "done"),
        (range(101), "ValidationException"),
        ([0, 1, 0], "ValidationException"),
    ],
)
def test_a_transaction_has_up_to_100_different_items(both, numbers, code):
    assert both.transact(list(map(put, numbers))) == code
    assert len(both.items()) == (len(numbers) if code == "done" else 0)


def test_a_transaction_of_nothing_is_refused_as_dynamodb_does_and_moto_does_not():
    status, answer = shortcut.call(REGION, "TransactWriteItems", {"TransactItems": []})
    assert (status, answer["__type"].rpartition("#")[2]) == (400, "ValidationException")


@pytest.mark.parametrize(
    "bad",
    [
        put(2, state={"S": "x" * 410_000}),
        put(2, sk={"S": ""}),
        ("Delete", {"Key": key(2), "ExpressionAttributeNames": {"#unused": "size"}}),
    ],
    ids=["too large", "empty key", "unused name"],
)
def test_a_bad_last_part_leaves_the_earlier_ones_unwritten(both, bad):
    both.write(*put(0))
    assert both.transact([("Delete", {"Key": key(0)}), put(1), bad]) != "done"
    assert both.items() == [key(0)]
