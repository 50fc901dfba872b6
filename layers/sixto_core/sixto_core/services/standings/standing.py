"""A player's statistics and rating, as one item under them."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from sixto_core.services.accounts.merges import Merge
from sixto_core.services.backend import Backend
from sixto_core.services.people.opponents import OPPONENT, Versus
from sixto_core.store.database import Write, key_of
from sixto_core.store.items import Item, ItemKind

from . import leaderboard
from .ratings import Rating
from .statistics import Company, Record

STANDING = ItemKind(
    "player/standing",
    erase=lambda backend, item: leaderboard.remove(backend, key_of(item).id, Standing.of(item).rating),
    merge=lambda backend, item, merge: _add_up(backend, Standing.of(item), merge),
)
"""Statistics and a rating, in JSON, with a `revision` that counts the changes.

`records` has `[played, won, left, scored, points, best]` for each kind of game. `rating` lists the fields
of a `Rating`.
"""


class Standing(NamedTuple):
    records: Mapping[Company, Record] = {}
    rating: Rating = Rating()
    revision: int = 0

    @classmethod
    def of(cls, item: Item | None) -> "Standing":
        if item is None:
            return cls()
        records = {company: Record(*record) for company, record in json.loads(item["records"]).items()}
        mu, sigma, games, last_rated, rivals, *origin = json.loads(item["rating"])
        return cls(records, Rating(mu, sigma, games, last_rated, tuple(rivals), *origin), item["revision"])

    @property
    def was_rated(self) -> bool:
        return self.rating != Rating()

    def record(self, company: Company) -> Record:
        return self.records.get(company, Record())

    def write(self, player_id: str) -> Write:
        """The write that saves it, and fails if the item has changed since it was read."""
        item: Item = {"records": json.dumps(self.records), "rating": json.dumps(self.rating)}
        item["revision"] = self.revision + 1
        return Write(STANDING.key(player_id), item, {"revision": self.revision or None})


def standing_of(backend: Backend, player_id: str) -> Standing:
    return Standing.of(backend.database.get(STANDING.key(player_id)))


def seen_by(backend: Backend, viewer: str, player_id: str) -> tuple[Standing, Versus]:
    """The player's standing, and the viewer's record against them."""
    standing, versus = backend.database.get_many(STANDING.key(player_id), OPPONENT.key(viewer, player_id))
    return Standing.of(standing), Versus.of(versus)


def refresh_place(backend: Backend, player_id: str, has_changed: bool = True) -> None:
    """Bring the leaderboard up to date with the profile. If that has not changed, only mend what is wrong."""
    for _ in backend.database.attempts():
        standing = standing_of(backend, player_id)
        if not standing.rating.games:
            return
        [entry] = leaderboard.move(backend, player_id, standing.rating, standing.rating)
        if not has_changed and _name_in(backend.database.get(entry.key)) == _name_in(entry.attributes):
            return
        if backend.database.transact([standing.write(player_id), entry]):
            return


def _add_up(backend: Backend, theirs: Standing, merge: Merge) -> list[Write]:
    own, writes = standing_of(backend, merge.heir_id), leaderboard.leaving(merge.other_id, theirs.rating)
    added = {company: own.record(company).plus(record) for company, record in theirs.records.items()}
    own = own._replace(records={**own.records, **added})
    if theirs.was_rated and not own.was_rated:
        own = own._replace(rating=theirs.rating._replace(origin=theirs.rating.origin or merge.other_id))
        writes += leaderboard.move(backend, merge.heir_id, Rating(), own.rating)
    return [own.write(merge.heir_id), *writes]


def _name_in(entry: Mapping[str, object] | None) -> object:
    return entry and entry["name"]
