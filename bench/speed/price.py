"""From counted calls and bytes to the list price in us-east-1, with no free tier.

Memory sizes, the log level and the number of alarms come from the template. A function gets a share of a
processor in proportion to its memory. Serving a file takes the processor time of one call, and a push service
charges nothing. A review and a date's bot total also pay for their measured processor time. A socket's
connect and disconnect each count as a message, and the stream is free for Lambda.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.table import Table

from sixto_local.template import read_template

from .recorder import Invocation

# Assumed, since nothing here ran on AWS.
SECONDS_PER_CALL = 0.008
PROCESSOR_SECONDS_PER_CALL = 0.003
"""On a whole vCPU, which a function gets at 1,769 MB."""
SECONDS_PER_WEB_PUSH = 0.1
COLD_START_SHARE = 0.01
COLD_START_SECONDS = 0.6
PLATFORM_LOG_BYTES = 400
"""Lambda's own START, END and REPORT lines, unless the template turns them off."""
ACCESS_LOG_BYTES = 150
HEADER_BYTES = 350

_GIGABYTE = 2**30
_FUNCTION_OF = {"clock": "ClockFunction", "notifier": "NotifierFunction", "web": "WebFunction"}
_SOCKET_EVENTS = ("connect", "message", "disconnect")
_HOURS_A_MONTH = 730


class Line(NamedTuple):
    what: str
    amount: float
    unit_price: float


def total_of(invocations: Sequence[Invocation]) -> Counter[str]:
    return sum((invocation.counts for invocation in invocations), Counter())


def games_bill(
    invocations: Sequence[Invocation], stored_bytes: int, times: float, socket_minutes: float = 0
) -> list[Line]:
    lines = [
        *_running(invocations),
        Line("sockets, minutes", socket_minutes, 0.25e-6),
        Line("table and its backup, GB for a month", stored_bytes / _GIGABYTE, 0.45),
    ]
    return [line._replace(amount=line.amount * times) for line in lines if line.amount]


def idle_bill(empty_clock_run: Invocation) -> list[Line]:
    lines = [line._replace(amount=line.amount * _HOURS_A_MONTH * 60) for line in _running([empty_clock_run])]
    # With push on, and so with every alarm.
    types = [resource["Type"] for resource in read_template()["Resources"].values()]
    alarms = Line("alarms", types.count("AWS::CloudWatch::Alarm"), 0.10)
    return [*(line for line in lines if line.amount), Line("metrics", 1, 0.30), alarms]


def dollars(lines: Sequence[Line]) -> float:
    return sum(line.amount * line.unit_price for line in lines)


def table_of_bill(title: str, lines: Sequence[Line]) -> Table:
    table = Table("line", "amount", "dollars", title=title)
    for what, amount, unit_price in lines:
        table.add_row(
            what, f"{amount:,.0f}" if amount > 99 else f"{amount:.3g}", f"{amount * unit_price:.3f}"
        )
    table.add_row("total", "", f"{dollars(lines):.3f}")
    return table


def _running(invocations: Sequence[Invocation]) -> Iterator[Line]:
    counts = total_of(invocations)
    socket_events = sum(invocation.kind in _SOCKET_EVENTS for invocation in invocations)
    requests = sum(invocation.kind not in ("clock", "notifier") for invocation in invocations) - socket_events
    logged = counts["log_bytes"] + ACCESS_LOG_BYTES * requests
    if read_template()["Globals"]["Function"]["LoggingConfig"].get("SystemLogLevel") != "WARN":
        logged += PLATFORM_LOG_BYTES * len(invocations)
    yield Line("gateway, requests", requests, 1e-6)
    yield Line("GB sent", (counts["wire_bytes"] + HEADER_BYTES * requests) / _GIGABYTE, 0.09)
    yield Line("sockets, messages", counts["socket_posts"] + socket_events, 1e-6)
    yield Line("Lambda, invocations", len(invocations), 0.2e-6)
    yield Line("Lambda, GB-seconds", sum(map(_gigabyte_seconds, invocations)), 0.0000133334)
    yield Line("table, read units", counts["half_reads"] / 2, 0.125e-6)
    yield Line("table, write units", counts["writes"], 0.625e-6)
    yield Line("stream, records (free for Lambda)", counts["owing_records"], 0)
    yield Line("pushes, SNS requests and deliveries", counts["sns_requests"] + counts["pushes"], 0.5e-6)
    yield Line("logs, GB taken in and kept a month", logged / _GIGABYTE, 0.53)


def _gigabyte_seconds(invocation: Invocation) -> float:
    function = read_template()["Resources"][_FUNCTION_OF.get(invocation.kind, "ApiFunction")]
    gigabytes: float = function["Properties"]["MemorySize"] / 1024
    counts = invocation.counts
    waiting = counts["calls"] * SECONDS_PER_CALL + counts["web_pushes"] * SECONDS_PER_WEB_PUSH
    # The web function makes no call, and does about the work of one.
    working = max(counts["calls"], 1) * PROCESSOR_SECONDS_PER_CALL + invocation.thinking_seconds
    return gigabytes * (waiting + COLD_START_SHARE * COLD_START_SECONDS) + working * 1769 / 1024
