import gc
import io
import json
import os

import pytest

from sixto_api.accounts import issuer_keys
from sixto_local.embedded import shut_out_aws
from tests.support.issuer import running_issuer
from tests.support.world import World

shut_out_aws()
for name in [name for name in os.environ if name.startswith(("SIXTO_", "POWERTOOLS_"))]:
    del os.environ[name]

# At Python's default, looking through the many objects of boto3 and moto takes a tenth of the tests' time.
gc.set_threshold(50_000)


@pytest.fixture
def world():
    return World()


@pytest.fixture
def issuer():
    # A later issuer may get the same port.
    issuer_keys.keys_of.cache_clear()
    with running_issuer() as running:
        yield running


@pytest.fixture
def logs(world):
    """A function that gives the log lines so far."""
    handler, stream = world.backend.logger.registered_handler, io.StringIO()
    before = handler.setStream(stream)
    yield lambda: [json.loads(line) for line in stream.getvalue().splitlines()]
    handler.setStream(before)


@pytest.fixture
def metrics(capsys):
    """A function that gives the sum of a metric since the last look."""

    def total(name):
        lines = [json.loads(line) for line in capsys.readouterr().out.splitlines() if '"_aws"' in line]
        return sum(sum(line.get(name, ())) for line in lines)

    return total


def pytest_addoption(parser):
    parser.addoption("--backlog", type=int, default=320, help="how many games fall due in one second")
    parser.addoption("--no-skips", action="store_true", help="fail a test that would be skipped")


def _fail_if_skipped(report, config):
    if report.skipped and config.getoption("--no-skips"):
        report.outcome = "failed"
        report.longrepr = f"--no-skips allows no skip: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    return _fail_if_skipped((yield), item.config)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _fail_if_skipped((yield), collector.config)
