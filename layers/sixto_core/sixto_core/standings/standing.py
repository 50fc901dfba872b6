"""A player's statistics and rating, as one item under them."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from sixto_core.store import keys
from sixto_core.store.database import Item, Write

from .ratings import Rating
from .statistics import Company, Record


class Standing(NamedTuple):
    records: Mapping[Company, Record] = {}
    rating: Rating = Rating()
    revision: int = 0

    @classmethod
    def of(cls, item: Item | None) -> "Standing":
        if item is None:
            return cls()
        records = {company: Record(*record) for company, record in json.loads(item["records"]).items()}
        mu, sigma, games, last_rated, rivals = json.loads(item["rating"])
        return cls(records, Rating(mu, sigma, games, last_rated, tuple(rivals)), item["revision"])

    def record(self, company: Company) -> Record:
        return self.records.get(company, Record())

    def write(self, player_id: str) -> Write:
        """It fails if the item has changed since it was read."""
        item: Item = {"records": json.dumps(self.records), "rating": json.dumps(self.rating)}
        item |= {"format": 2, "revision": self.revision + 1}
        return Write(keys.standing(player_id), item, {"revision": self.revision or None})
