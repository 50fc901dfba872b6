"""`Admin`, which every command gets: the backend, a confirmation, and scans that skip bad items."""

import sys
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import islice
from typing import Any, TypeVar

from botocore.exceptions import BotoCoreError, ClientError

from sixto_core import spelling
from sixto_core.services import features  # noqa: F401 (declares every kind of item)
from sixto_core.services.accounts import endings
from sixto_core.services.accounts.players import PLAYER, Profile
from sixto_core.services.games.lists import INVITED
from sixto_core.services.games.saving import GAME, Stored, open_game
from sixto_core.store import codes
from sixto_core.store.database import Database, Typed, key_of, key_of_typed, read_item
from sixto_core.store.faults import transient_errors
from sixto_core.store.items import Item, ItemKind, Key

from ..trouble import Trouble
from .progress import counted
from .targets import Target
from .terminal import inert, say

Result = TypeVar("Result")

PAGE = 1000
_BATCH_LIMIT = 25
_THROTTLED_SECONDS = 0.2


class Admin:
    def __init__(self, target: Target, is_confirmed: bool) -> None:
        self.target, self.backend = target, target.backend
        self.skipped: list[Key] = []
        self._is_confirmed = is_confirmed

    def confirm(self, change: str) -> None:
        """Ask the operator, unless they gave --yes. Call this before the first write."""
        if self._is_confirmed:
            return
        if not sys.stdin.isatty():
            raise Trouble("nothing was changed: there is no terminal to ask in, so add --yes")
        print(inert(f"In {self.target.name}: {change}? [y/N] "), end="", file=sys.stderr, flush=True)
        if sys.stdin.readline().strip().lower() not in ("y", "yes"):
            raise Trouble("nothing was changed")

    def item(self, key: Key) -> Item:
        """The player's profile, the game or the group that an argument names."""
        if not codes.is_id(key.id):
            raise Trouble(
                f"{key.id!r} is not an id, which is {spelling.ID_LENGTH} of the characters 0-9 and a-f"
            )
        if key.kind is PLAYER and (heir_id := endings.heir_of(self.backend, key.id)):
            raise Trouble(f"the player {key.id} was merged into {heir_id}")
        item = self.backend.database.get(key)
        if item is None:
            raise Trouble(f"there is no {key.kind_name} {key.id} in {self.target.name}")
        return item

    def player(self, player_id: str) -> Profile:
        player = Profile.of(self.item(PLAYER.key(player_id)))
        if player is None:
            raise Trouble(f"the player {player_id} is being deleted")
        return player

    def items_under(self, player_id: str, kind: ItemKind | None = None) -> list[Item]:
        first = kind.key(player_id) if kind else PLAYER.partition(player_id)
        return list(self._opened(self.backend.database.walk(first), dict))

    def games_of(self, player_id: str, *lists: ItemKind) -> list[Stored]:
        """The games in these lists that seat the player, as they are stored: no deadline is applied."""
        pointers = [item for kind in lists for item in self.items_under(player_id, kind)]
        found = self.backend.database.get_typed(*(GAME.key(key_of(item).name) for item in pointers))
        games = self._opened(found.values(), open_game)
        is_asked = INVITED in lists
        seated = [
            stored
            for stored in games
            if player_id in stored.game.people or (is_asked and stored.game.names(player_id))
        ]
        return sorted(seated, key=lambda stored: (stored.game.created_at, stored.game.id))

    def scan(
        self, kinds: Iterable[ItemKind], work: Callable[[Item], Result], done: str = "Went through"
    ) -> Iterator[Result]:
        """Do the work on each item of these kinds in the table, in several threads."""
        wanted = set(kinds)
        chosen = (typed for typed in counted(self.items(), done) if key_of_typed(typed).kind in wanted)
        for results in self._side_by_side(lambda typed: list(self._opened([typed], work)), chosen):
            yield from results

    def items(self) -> Generator[Typed]:
        return items_in(self.backend.database)

    def put_all(self, items: Iterable[Typed]) -> None:
        """Write items as they are, in whatever format."""
        self._write_all((key_of_typed(typed), {"PutRequest": {"Item": typed}}) for typed in items)

    def delete_all(self, items: Iterable[Typed]) -> None:
        self._write_all(
            (key_of_typed(typed), {"DeleteRequest": {"Key": {name: typed[name] for name in Key._fields}}})
            for typed in items
        )

    def _write_all(self, requests: Iterable[tuple[Key, Any]]) -> None:
        client, table = self.backend.client("dynamodb"), self.backend.config.table_name

        def write(batch: list[tuple[Key, Any]]) -> None:
            left = {table: list(dict(batch).values())}
            # Each call writes at least one item, or raises.
            with transient_errors():
                while left := client.batch_write_item(RequestItems=left).get("UnprocessedItems"):
                    time.sleep(_THROTTLED_SECONDS)

        deque(self._side_by_side(write, _batches(requests, _BATCH_LIMIT)), maxlen=0)

    def _side_by_side(self, work: Callable[[Any], Result], tasks: Iterable[Any]) -> Iterator[Result]:
        with ThreadPoolExecutor(self.target.workers) as pool:
            # A few at a time, since `map` takes in all that it is given.
            for some in _batches(tasks, 8 * self.target.workers):
                yield from pool.map(work, some)

    @contextmanager
    def going_past(self, key: Key) -> Iterator[None]:
        """Name an item that fails, and go on. What AWS refuses would fail for every item, so that stops."""
        try:
            yield
        except (BotoCoreError, ClientError):
            raise
        except Exception as error:
            self.skipped.append(key)
            say(f"Skipped {key.pk} {key.sk}".removesuffix(" -") + f" ({type(error).__name__}: {error})")

    def _opened(self, items: Iterable[Typed], work: Callable[[Item], Result]) -> Iterator[Result]:
        for typed in items:
            with self.going_past(key_of_typed(typed)):
                yield work(read_item(typed))


def items_in(database: Database) -> Generator[Typed]:
    page, after = database.scan(None, PAGE)
    yield from page
    while after:
        page, after = database.scan(after, PAGE)
        yield from page


def _batches(things: Iterable[Result], size: int) -> Iterator[list[Result]]:
    rest = iter(things)
    return iter(lambda: list(islice(rest, size)), [])
