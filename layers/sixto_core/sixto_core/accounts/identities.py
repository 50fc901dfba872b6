"""OpenID Connect identities: each belongs to at most one player, and is stored as a hash."""

from typing import NamedTuple

from sixto_core.errors import Code, Refused
from sixto_core.store import codes, keys
from sixto_core.store.database import Database, Item, key_of
from sixto_core.store.errors import TryAgain
from sixto_core.store.keys import Key

from .claims import claim_of
from .players import Players, SignedIn, living_player

MAX_IDENTITIES = 20


class Identity(NamedTuple):
    issuer: str
    subject: str


class NameNeeded(Exception):
    """The identity's first visit makes a player, who needs a name."""


class Identities:
    def __init__(self, database: Database, players: Players) -> None:
        self._database = database
        self._players = players

    def issuers_of(self, player_id: str) -> list[str]:
        listed = self._listed(player_id)
        claims = self._database.get_readable(*map(claim_of, listed))
        own = {key for key, claim in claims.items() if claim["player"] == player_id}
        return sorted(entry["issuer"] for entry in listed if claim_of(entry) in own)

    def link(self, player_id: str, identity: Identity) -> None:
        listed = list(map(key_of, self._listed(player_id)))
        if len(listed) >= MAX_IDENTITIES and _listing(player_id, identity) not in listed:
            detail = f"You have linked {MAX_IDENTITIES} identities, the most there can be."
            raise Refused(Code.TOO_MANY_IDENTITIES, detail)
        self._list(player_id, identity)
        if self._claim(identity, player_id) != player_id:
            self._database.delete(_listing(player_id, identity))
            detail = "This identity belongs to another player. Sign in with it, or delete that player first."
            raise Refused(Code.IDENTITY_IN_USE, detail)

    def sign_in(self, identity: Identity, name: str | None) -> SignedIn:
        claim = self._database.get(keys.identity(*identity))
        player = living_player(self._database.get(keys.player(claim["player"]))) if claim else None
        if player:
            player_id = player.id
        elif name is None:
            raise NameNeeded
        else:
            # The claim comes first, so that two first visits at once, or one sent again, make one player.
            player_id = self._claim(identity, codes.new_id())
            self._list(player_id, identity)
            self._database.claim(keys.player(player_id), self._players.new_profile(name))
        signed_in = self._players.sign_in(player_id)
        if signed_in is None:
            raise TryAgain("the player was deleted during the sign-in")
        return signed_in

    def _listed(self, player_id: str) -> list[Item]:
        return self._database.query(keys.under_player(player_id, keys.IDENTITY, ""), 5 * MAX_IDENTITIES)

    def _list(self, player_id: str, identity: Identity) -> None:
        self._database.put(_listing(player_id, identity), {"issuer": identity.issuer})

    def _claim(self, identity: Identity, player_id: str) -> str:
        """Whose the identity is after this player has asked for it. A deleted player's is free."""
        key = keys.identity(*identity)
        for _ in self._database.attempts():
            owner: str = self._database.claim(key, {"player": player_id})["player"]
            profile = None if owner == player_id else self._database.get(keys.player(owner))
            if profile is None or living_player(profile):
                break
            self._database.delete(key, {"player": owner})
        return owner


def _listing(player_id: str, identity: Identity) -> Key:
    return keys.under_player(player_id, keys.IDENTITY, keys.identity(*identity).id)
