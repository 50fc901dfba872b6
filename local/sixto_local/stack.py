"""The deployed stack in one process: the real functions, run one at a time as in a Lambda sandbox."""

import hashlib
import itertools
import json
import threading
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from sixto_api import handler as api
from sixto_api.http import problems
from sixto_api.http.responses import CHARSET
from sixto_clock import handler as clock
from sixto_core.config import Config
from sixto_core.errors import Code, Refused
from sixto_core.services.backend import Backend, random_seed, wall_clock
from sixto_core.services.games import pause_log
from sixto_core.services.push.devices import Device
from sixto_core.services.push.notices import Notice
from sixto_core.services.push.sns_payloads import payload
from sixto_core.services.push.web import vapid
from sixto_core.services.push.web import web_push as web
from sixto_core.services.push.web.posting import Post, Reply
from sixto_core.store.items import Key
from sixto_notifier import handler as notifier

from .data_folder import DataFolder, NotSaved
from .embedded import TABLE, Embedded, Record
from .lambda_events import Context, stream_record
from .remote import Remote
from .trouble import Trouble

RESTORING = Key("restore#")
"""The item that is there from a restore's first write to its last."""

_PUSHES_KEPT = 10_000
_STREAM_BATCH = 100


def numbered_seeds(number: int) -> Callable[[], bytes]:
    """The same seeds in the same order, for the same number."""
    games = itertools.count()
    return lambda: hashlib.sha256(f"sixto:{number}:{next(games)}".encode()).digest()


def keep_web_push(url: str, headers: dict[str, str], body: bytes) -> Callable[[], Reply]:
    """Takes a push as its service would, and sends nothing."""
    return lambda: Reply(201)


def problem_answer(refusal: Refused, headers: Mapping[str, str]) -> dict[str, Any]:
    """A refusal by the local server itself, in the form of the API's."""
    problem = problems.body_of(refusal)
    own = {"Content-Type": problems.CONTENT_TYPE + CHARSET, "Cache-Control": "no-store"}
    return {
        "statusCode": problem["status"],
        "headers": {**headers, **own, **problems.headers_of(refusal)},
        "body": json.dumps(problem),
    }


def config_on(aws: Embedded, environment: Mapping[str, str]) -> Config:
    try:
        config = Config.from_environment({**environment, "SIXTO_TABLE": TABLE})
    except ValueError as error:
        raise Trouble(str(error)) from None
    return config._replace(
        clock_workers=1, applications=aws.applications, failure_queue_url=aws.failure_queue_url
    )


class Stack:
    def __init__(
        self,
        data_folder: DataFolder,
        environment: Mapping[str, str],
        *,
        remote: Remote | None = None,
        wall: Callable[[], float] = wall_clock,
        new_seed: Callable[[], bytes] = random_seed,
        on_push: Callable[[Device, Notice], None] = lambda device, notice: None,
        post_web_push: Post = keep_web_push,
    ) -> None:
        self.aws = Embedded()
        self.clients: dict[str, Any] = {"dynamodb": remote.dynamodb} if remote else {}
        """By service, what answers in moto's place."""
        self.pushes: deque[dict[str, Any]] = deque(maxlen=_PUSHES_KEPT)
        self._data_folder, self._remote, self._wall, self._on_push = data_folder, remote, wall, on_push
        # moto is not thread-safe.
        self._lock = threading.RLock()
        self._unsaved: list[Record] = []
        self.restores = 0
        """How many have finished since the start."""
        self._config_at_work: Config | None = None
        with data_folder.opening():
            self._moved: int = data_folder.note("moved", 0)
            self._owing: list[dict[str, Any]] = data_folder.note("owing", [])
            # Fails here, and not at each run of the notifier, if a record is damaged.
            _sequence_numbers(self._owing)
            if remote is None:
                self.aws.restore(data_folder.images())
        self.backend = Backend(
            config_on(self.aws, environment),
            connect=lambda service: self.clients.get(service) or self.aws.connect(service),
            now=self.now,
            new_seed=new_seed,
            on_push=self._note_push,
            post_web_push=post_web_push,
        )
        self._api = api.create_handler(self.backend)
        self._clock = clock.create_handler(self.backend)
        self._notifier = notifier.create_handler(self.backend)

    def now(self) -> float:
        return round(self._wall() + self._moved, 3)

    def request(self, event: dict[str, Any]) -> dict[str, Any]:
        answer: dict[str, Any] = {}
        try:
            with self.invocation():
                answer = self._api(event, Context())
        except NotSaved as error:
            return self.refuse_unsaved(error, answer.get("headers", {}))
        return answer

    def refuse_unsaved(self, error: NotSaved, headers: Mapping[str, str]) -> dict[str, Any]:
        """What is sent in place of an answer with these headers."""
        self.backend.logger.warning(str(error))
        detail = "The server cannot write to its disk, which may be full. Make room, and send this again."
        cors = {name: value for name, value in headers.items() if name.startswith("Access-Control-")}
        return problem_answer(Refused(Code.TRY_AGAIN, detail, retryAfter=1), cors)

    def run_clock(self) -> dict[str, Any]:
        with self.invocation():
            self.aws.expire(self.now())
            return self._clock({}, Context())

    def run_notifier(self) -> None:
        """Work off the stream, as far as the first record that fails."""
        with self.invocation():
            # No push tells of a move that is not on disk.
            self.save()
            if self._remote:
                self._owing += owing_pushes(self._remote.take_records())
            while batch := self._owing[:_STREAM_BATCH]:
                failures = self._notifier({"Records": batch}, Context())["batchItemFailures"]
                numbers = _sequence_numbers(batch)
                done = numbers.index(failures[0]["itemIdentifier"]) if failures else len(batch)
                del self._owing[:done]
                self.save(always=True)
                if failures:
                    break

    def move_clock(self, seconds: int) -> None:
        """Skip time. That is no pause, unless maintenance is on."""
        with self._lock:
            # A full disk refuses this, before time has moved.
            self.save(always=True)
            pause_log.note_run(self.backend)
            self._moved += seconds
            pause_log.skip_to_now(self.backend)
            self.save(always=True)

    def advance(self, seconds: int) -> None:
        """Move time on, and do all that falls due."""
        with self._lock:
            self.move_clock(seconds)
            # What one run does can make more due at once: a deletion ends games.
            if self.run_clock()["woken"]:
                self.run_clock()
            self.run_notifier()

    def halt(self) -> None:
        """Wait until the function that is running has saved, and let no other thread start one."""
        self._lock.acquire()

    @contextmanager
    def invocation(self) -> Iterator[None]:
        with self._lock:
            self._rest_while_restoring()
            try:
                yield
            finally:
                self.save()

    @property
    def is_half_restored(self) -> bool:
        return self.aws.has(RESTORING)

    def _rest_while_restoring(self) -> None:
        if self.is_half_restored and self._config_at_work is None:
            self._config_at_work = self.backend.config
            self.backend.config = self.backend.config._replace(maintenance=True)
        elif self._config_at_work and not self.is_half_restored:
            self.backend.config, self._config_at_work = self._config_at_work, None
            vapid.forget_key()
            self.restores += 1

    def save(self, always: bool = False) -> None:
        """Save what was written with `backend`, with the pushes that it owes. It runs no function."""
        with self._lock:
            changes = self.aws.take_records()
            self._owing += owing_pushes(changes)
            # Kept until they are on disk, so that nothing is acknowledged that rests on a lost write.
            self._unsaved += changes
            if self._unsaved or always:
                self._data_folder.write(self._unsaved, owing=self._owing, moved=self._moved)
                self._unsaved = []

    def _note_push(self, device: Device, notice: Notice) -> None:
        self.pushes.append(
            {
                "playerId": device.session.player_id,
                **notice.data,
                "badge": notice.badge,
                "payload": web.payload(notice, device.origin)
                if device.platform == "web"
                else payload(notice, device.platform),
            }
        )
        self._on_push(device, notice)


def _sequence_numbers(records: list[dict[str, Any]]) -> list[str]:
    return [record["dynamodb"]["SequenceNumber"] for record in records]


def owing_pushes(changes: list[Record]) -> list[dict[str, Any]]:
    """The template's filter on the stream."""
    return [stream_record(change) for change in changes if "owed" in change.get("NewImage", {})]
