"""MiniStack on loopback, and an environment from which nothing can reach AWS itself."""

import os
import re
import signal
import socket
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import boto3

from sixto_local.trouble import Trouble

TODAY = Path(__file__).parents[2]
# As on a new European account.
REGION, _INVOCATIONS = "eu-north-1", 10
# The caller's own account, and what they gave to `make rehearse`, must not reach the commands.
_NOT_INHERITED = ("AWS_", "SAM_", "MAKEFLAGS", "MFLAGS", "MAKELEVEL", "STACK", "PARAMS", "ARGS")


def aws(service: str) -> Any:
    session: Any = boto3.Session()
    return session.client(service)


@contextmanager
def running_emulator(scratch: Path) -> Iterator[None]:
    """From here on, this process and its children take the emulator for AWS."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    _point_at(port, scratch)
    # By default it binds every address, talks to Docker, and ignores IAM.
    settings = {
        "BIND_HOST": "127.0.0.1",
        "GATEWAY_PORT": str(port),
        "MINISTACK_REGION": REGION,
        "LAMBDA_ACCOUNT_CONCURRENCY": str(_INVOCATIONS),
        "AUTH": "true",
        "IOT_MTLS_ENABLED": "0",
        "SFTP_ENABLED": "0",
        "TMPDIR": str(scratch),
    }
    with (scratch / "emulator.log").open("w") as log:
        process = subprocess.Popen(
            [TODAY / ".tools/ministack/bin/ministack"],
            env=os.environ | settings,
            cwd=scratch,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    try:
        _await_port(port, process)
        threading.Thread(target=_count_stream_runs, args=[scratch / "emulator.log"], daemon=True).start()
        yield
    finally:
        # The group holds the functions' processes too.
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def _point_at(port: int, scratch: Path) -> None:
    for name in [name for name in os.environ if name.startswith(_NOT_INHERITED)]:
        del os.environ[name]
    os.environ.update(
        AWS_ACCESS_KEY_ID="test",
        AWS_SECRET_ACCESS_KEY="test",
        AWS_CONFIG_FILE=os.devnull,
        AWS_SHARED_CREDENTIALS_FILE=os.devnull,
        AWS_EC2_METADATA_DISABLED="true",
        AWS_DEFAULT_REGION=REGION,
        AWS_ENDPOINT_URL=f"http://127.0.0.1:{port}",
        DOCKER_HOST=f"unix://{scratch}/none.sock",
        PYTHONPATH=str(Path(__file__).with_name("site")),
        SAM_CLI_TELEMETRY="0",
    )


def _count_stream_runs(log: Path) -> None:
    """AWS counts every invocation in a metric. Those from a stream, the emulator only logs."""
    metrics = aws("cloudwatch")
    with log.open(errors="replace") as lines:
        while True:
            if not (line := lines.readline()):
                time.sleep(0.5)
            elif run := re.search(r"ESM: Lambda (\S+) processed", line):
                function = [{"Name": "FunctionName", "Value": run[1]}]
                count = {"MetricName": "Invocations", "Dimensions": function, "Value": 1}
                metrics.put_metric_data(Namespace="AWS/Lambda", MetricData=[count])


def _await_port(port: int, process: subprocess.Popen[bytes]) -> None:
    give_up = time.monotonic() + 60
    while process.poll() is None and time.monotonic() < give_up:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=1):
            return
        time.sleep(0.2)
    raise Trouble("the emulator did not start")
