"""The one place that wires things together."""

import os
import secrets
import time
from collections.abc import Callable
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

import botocore.session
from aws_lambda_powertools import Logger
from aws_lambda_powertools.metrics import EphemeralMetrics, MetricUnit
from aws_lambda_powertools.utilities.typing import LambdaContext
from botocore.config import Config as ClientConfig

from sixto_core.accounts.holidays import Holidays
from sixto_core.accounts.players import Players
from sixto_core.config import Config
from sixto_core.erasure import Eraser, Erasure
from sixto_core.play.finishing import Finishing
from sixto_core.play.game_lists import GameLists
from sixto_core.play.games import Games
from sixto_core.play.holiday_seats import HolidaySeats
from sixto_core.play.pages import Pages
from sixto_core.play.seating import Seating
from sixto_core.push.queue import NoticeQueue
from sixto_core.rules.dice import SEED_BYTES
from sixto_core.store import keys
from sixto_core.store.database import Database, HasTime
from sixto_core.store.parsing import parse_items

if TYPE_CHECKING:
    from sixto_core.push.pushes import OnPush
    from sixto_core.push.web.posting import Post
    from sixto_core.wiring.people import People
    from sixto_core.wiring.push import Push
    from sixto_core.wiring.sign_ins import SignIns
    from sixto_core.wiring.standings import Standings

Handler = Callable[[dict[str, Any], LambdaContext], dict[str, Any]]
Waker = Callable[[keys.Key, HasTime], bool | None]
"""Does what is due for an item in the wake-up index, and is safe to run again. True if that ended a game."""

METRICS_NAMESPACE = "Sixto"

# botocore would wait a minute, far past a function's timeout.
CLIENT_CONFIG = ClientConfig(
    connect_timeout=1, read_timeout=2, retries={"mode": "standard", "total_max_attempts": 3}
)


def connect(service: Any) -> Any:
    # AWS checks each request anyway, and so do the clients that tests use.
    config = CLIENT_CONFIG.merge(ClientConfig(parameter_validation=False))
    client = _session().create_client(service, config=config)
    client.meta.events.register("before-parse.dynamodb.BatchGetItem", parse_items)
    return client


@cache
def _session() -> botocore.session.Session:
    """What boto3 would use, without the time that it takes to import its S3 transfers."""
    return botocore.session.get_session()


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
        on_push: "OnPush | None" = None,
        post_web_push: "Post | None" = None,
    ) -> None:
        self.config = config
        self.now = now
        self.new_seed = new_seed
        self.logger = Logger(service="sixto", utc=True, use_rfc3339=True, location=None)
        # Made on first use: each client costs start-up time.
        self.client = cache(connect)
        self.database = Database(self.client("dynamodb"), config.table_name, sleep)
        self.players = Players(self.database, now)
        self.holidays = Holidays(self.database, now)
        self.notice_queue = NoticeQueue(self.database, now)
        self.games = Games(self.database, now)
        self.game_lists = GameLists(self.database, self.games, now)
        self.pages = Pages(self.database, self.game_lists)
        self.holiday_seats = HolidaySeats(self.holidays, self.games, self.game_lists, self.notice_queue, now)
        self.seating = Seating(
            self.database,
            self.games,
            self.game_lists,
            self.holiday_seats,
            lambda game, player: self.people.invitations.admit(game, player),
            now,
            new_seed,
        )
        self._on_push, self._post_web_push = on_push, post_web_push
        self.wakers: dict[str, Waker] = {
            "game": lambda key, has_time: self.finishing.wake(key.id),
            "player": lambda key, has_time: self.erasure.wake(key.id, has_time),
            "player/holiday": lambda key, has_time: self.holiday_seats.wake(key.id, has_time),
            "player/notice": lambda key, has_time: self.notice_queue.wake(key),
            "player/folded": lambda key, has_time: self.people.tally.wake(key, has_time),
        }

    @cached_property
    def sign_ins(self) -> "SignIns":
        from sixto_core.wiring.sign_ins import SignIns

        return SignIns(self)

    @cached_property
    def push(self) -> "Push":
        from sixto_core.wiring.push import Push

        return Push(self, self._on_push, self._post_web_push)

    @cached_property
    def people(self) -> "People":
        from sixto_core.wiring.people import People

        return People(self)

    @cached_property
    def standings(self) -> "Standings":
        from sixto_core.wiring.standings import Standings

        return Standings(self)

    @cached_property
    def finishing(self) -> Finishing:
        return Finishing(self.games, [self.game_lists.move_to_finished, self.people.tally.count], self.now)

    @cached_property
    def erasure(self) -> Erasure:
        visible = (keys.STANDING, keys.ACTIVE, keys.INVITED, keys.UNSEEN, keys.FINISHED)
        erasers: dict[str, Eraser] = {
            **dict.fromkeys((keys.ACTIVE, keys.FINISHED), self.seating.forget),
            **dict.fromkeys((keys.LEFT, keys.HOLIDAY), lambda item: None),
        }
        for part in (self.sign_ins.erasers, self.push.erasers, self.people.erasers, self.standings.erasers):
            erasers |= part
        return Erasure(self.database, erasers, visible, self.now)

    def publish_metric(self, name: str, unit: MetricUnit, value: int) -> None:
        """Metrics go through the log. Their one dimension is the table's name, which tells stacks apart."""
        metrics = EphemeralMetrics(namespace=METRICS_NAMESPACE, service=self.config.table_name)
        metrics.add_metric(name, unit, value)
        metrics.flush_metrics()


def lambda_handler(create: Callable[[Backend], Handler]) -> Handler:
    """A function's entry point, wired from the environment at its first invocation."""
    wired = cache(lambda: create(Backend(Config.from_environment(os.environ))))
    return lambda event, context: wired()(event, context)
