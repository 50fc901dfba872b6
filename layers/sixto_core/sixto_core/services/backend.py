"""What every use case works on: the settings, the time, the table and AWS. It knows no feature."""

import os
import secrets
import time
from collections.abc import Callable
from functools import cache
from typing import Any

import boto3
from aws_lambda_powertools import Logger
from aws_lambda_powertools.metrics import EphemeralMetrics, MetricUnit
from aws_lambda_powertools.utilities.typing import LambdaContext
from botocore.config import Config as ClientConfig

from sixto_core.config import Config
from sixto_core.rules.dice import SEED_BYTES
from sixto_core.store.database import Database

Handler = Callable[[dict[str, Any], LambdaContext], dict[str, Any]]

METRICS_NAMESPACE = "Sixto"

# botocore would wait a minute, far past a function's timeout.
CLIENT_CONFIG = ClientConfig(
    connect_timeout=1, read_timeout=2, retries={"mode": "standard", "total_max_attempts": 3}
)


def connect(service: Any) -> Any:
    # AWS checks each request anyway, and checking it here too takes a sixteenth of a move.
    return boto3.client(service, config=CLIENT_CONFIG.merge(ClientConfig(parameter_validation=False)))


def wall_clock() -> float:
    return round(time.time(), 3)


def random_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


class Backend:
    def __init__(
        self,
        config: Config,
        *,
        connect: Callable[[str], Any] = connect,
        now: Callable[[], float] = wall_clock,
        sleep: Callable[[float], None] = time.sleep,
        new_seed: Callable[[], bytes] = random_seed,
        on_push: Callable[..., None] | None = None,
        post_web_push: Callable[..., Any] | None = None,
    ) -> None:
        self.config = config
        self.now = now
        self.new_seed = new_seed
        self.logger = Logger(service="sixto", utc=True, use_rfc3339=True, location=None)
        # Made on first use: each client costs start-up time.
        self.client = cache(connect)
        self.database = Database(self.client("dynamodb"), config.table_name, sleep)
        self.on_push, self.post_web_push = on_push, post_web_push

    def publish_metric(self, name: str, unit: MetricUnit, value: int) -> None:
        """Write a metric to the log. Its one dimension is the table's name, which tells stacks apart."""
        metrics = EphemeralMetrics(namespace=METRICS_NAMESPACE, service=self.config.table_name)
        metrics.add_metric(name, unit, value)
        metrics.flush_metrics()


def lambda_handler(create: Callable[[Backend], Handler]) -> Handler:
    """A function's entry point, wired from the environment at its first invocation."""
    wired = cache(lambda: create(Backend(Config.from_environment(os.environ))))
    return lambda event, context: wired()(event, context)
