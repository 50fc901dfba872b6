"""The network between the real botocore clients and moto, where calls go wrong."""

import json
from functools import cache
from urllib.parse import parse_qs

import boto3
from botocore.awsrequest import AWSResponse
from botocore.exceptions import ConnectionClosedError, ReadTimeoutError
from moto.core.botocore_stubber import BotocoreStubber, MockRawResponse

from sixto_local.embedded import REGION, TABLE
from sixto_local.shortcut import decode, encode
from tests.support.faults import WRITES

from .functions import running
from .product import CLIENT_CONFIG

_BEFORE_THE_FIRST = {"pk": {"S": "before the first item"}}
_ATTEMPTS = CLIENT_CONFIG.retries["total_max_attempts"]
_DYNAMODB_THROTTLES = (
    "ThrottlingException",
    "ProvisionedThroughputExceededException",
    "RequestLimitExceeded",
)


@cache
def _session():
    return boto3.Session("simulated", "simulated", region_name=REGION)


class Wire:
    def __init__(self, run):
        self._run = run
        self._moto = BotocoreStubber()
        self._moto.enabled = True
        self.connect = cache(self._connect)

    def _connect(self, service):
        if service == "apigatewaymanagementapi":
            return self._run.sockets
        client = _session().client(service, config=CLIENT_CONFIG)
        client.meta.events.register("before-send", self._send)
        client.meta.events.register("before-call", self._begin)
        return client

    def _begin(self, **_):
        call = running().new_call()
        if self._run.faults.strikes("call throttled"):
            call.throttles = self._run.chance.randint(1, _ATTEMPTS)

    def _send(self, event_name, request, **_):
        run, invocation = self._run, running()
        _, service, operation = event_name.split(".")
        call = invocation.call
        call.attempts += 1
        self._travel(invocation)
        if call.attempts <= call.throttles:
            self._fail(invocation, operation, "throttled")
            return self._throttled(service, request)
        if service == "dynamodb":
            status, answer = run.scenario.bug(operation, decode(request.body), self._ask_table)
            response, wrote = (
                _response(request, status, encode(answer)),
                operation in WRITES and status == 200,
            )
        else:
            response = self._moto(event_name, request)
            status, wrote = response.status_code, response.status_code == 200
            if operation == "Publish" and wrote:
                fields = parse_qs(request.body)
                run.pushes.note_sns(fields["TargetArn"][0], fields["Message"][0])
        run.trace(invocation, operation, status)
        call.has_landed |= wrote
        self._travel(invocation)
        if wrote and run.faults.strikes("answer to a landed write lost"):
            self._fail(invocation, operation, "answer lost")
            if run.chance.random() < 0.5:
                raise ConnectionClosedError(endpoint_url=request.url)
            invocation.sleep(CLIENT_CONFIG.read_timeout)
            raise ReadTimeoutError(endpoint_url=request.url)
        return response

    def _travel(self, invocation):
        """Others run meanwhile, and the invocation may not live to see the far end."""
        chance, faults = self._run.chance, self._run.faults
        invocation.sleep(
            chance.uniform(0.05, 0.9) if faults.strikes("call stalled") else chance.random() / 100
        )
        if faults.strikes("invocation killed"):
            invocation.kill()

    def _fail(self, invocation, operation, how):
        self._run.trace(invocation, operation, how)
        invocation.was_disturbed = True
        if invocation.call.attempts == _ATTEMPTS:
            self._run.faults.note("SDK ran out of retries")

    def _throttled(self, service, request):
        if service == "sns":
            error = (
                "<ErrorResponse><Error><Code>Throttled</Code><Message>Slow</Message></Error></ErrorResponse>"
            )
            return _response(request, 429, error)
        status, code = self._run.chance.choice(
            [(500, "InternalServerError"), *((400, code) for code in _DYNAMODB_THROTTLES)]
        )
        return _response(request, status, json.dumps({"__type": code, "message": "Slow down"}))

    def _ask_table(self, operation, request):
        run, invocation = self._run, running()
        if operation == "BatchGetItem":
            return self._get_some(request)
        if operation == "Query":
            return self._query_some(request)
        if operation == "TransactWriteItems":
            # DynamoDB knows the SDK's repeat by its ClientRequestToken.
            if invocation.call.has_landed:
                return 200, {}
            if run.faults.strikes("transaction cancelled"):
                return 400, _cancelled_for_a_conflict(len(request["TransactItems"]))
        elif operation in WRITES and run.faults.strikes("write met a transaction"):
            return 400, {"__type": "TransactionConflictException", "message": "A transaction has the item"}
        status, answer = run.table.call(operation, request)
        run.ledger.note(invocation, run.table.take_changes())
        if answer.get("__type", "").endswith("ConditionalCheckFailedException"):
            if invocation.call.has_landed:
                run.faults.note("SDK retry failed its own condition")
            elif "state" in request.get("Item", {}):
                run.faults.note("game changed between read and write")
        return status, answer

    def _get_some(self, request):
        run, wanted = self._run, request["RequestItems"][TABLE]
        keys, served = run.chance.sample(wanted["Keys"], len(wanted["Keys"])), len(wanted["Keys"])
        # DynamoDB serves at least one key or throttles the call, and keeps no order.
        if served > 1 and run.faults.strikes("keys left unprocessed"):
            served = run.chance.randrange(1, served)
        status, answer = run.table.call(
            "BatchGetItem", {"RequestItems": {TABLE: {**wanted, "Keys": keys[:served]}}}
        )
        if keys[served:]:
            answer["UnprocessedKeys"] = {TABLE: {**wanted, "Keys": keys[served:]}}
        return status, answer

    def _query_some(self, request):
        run, start = self._run, request.get("ExclusiveStartKey", _BEFORE_THE_FIRST)
        if run.faults.strikes("empty page"):
            return 200, {"Items": [], "Count": 0, "ScannedCount": 0, "LastEvaluatedKey": start}
        if start == _BEFORE_THE_FIRST:
            request.pop("ExclusiveStartKey", None)
        status, answer = run.table.call("Query", request)
        if answer.get("Count", 0) > 1 and run.faults.strikes("short page"):
            return run.table.call("Query", {**request, "Limit": run.chance.randrange(1, answer["Count"])})
        return status, answer


def _cancelled_for_a_conflict(parts):
    codes = ["TransactionConflict", *["None"] * (parts - 1)]
    return {
        "__type": "TransactionCanceledException",
        "Message": f"Transaction cancelled [{', '.join(codes)}]",
        "CancellationReasons": [{"Code": code} for code in codes],
    }


def _response(request, status, body):
    return AWSResponse(request.url, status, {}, MockRawResponse(body))
