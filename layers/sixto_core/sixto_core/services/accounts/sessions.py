"""A player's signed-in phones: listing them, and ending them. A move does not load this."""

from collections.abc import Callable
from typing import NamedTuple

from sixto_core.services.backend import Backend
from sixto_core.spelling import ID_LENGTH
from sixto_core.store.database import key_of, readable
from sixto_core.store.faults import TryAgain
from sixto_core.store.items import HasTime, Item, Key

from . import endings, players
from .players import MAX_SESSIONS, SESSION, Arrival, Session, SignedIn


class Phone(NamedTuple):
    """A session from before format 4 knows nothing of when or how it began."""

    session: Session
    order: int
    created_at: int | None
    way: str | None
    device_name: str | None
    via: str | None

    @classmethod
    def of(cls, item: Item) -> "Phone":
        key = key_of(item)
        facts = map(item.get, ("createdAt", "signedInWith", "deviceName", "via"))
        return cls(Session(key.id, key.name), item.get("order", 0), *facts)

    @property
    def id(self) -> str:
        return shown_id(self.session)


def shown_id(session: Session) -> str:
    return session.id[:ID_LENGTH]


def newest_first(backend: Backend, player_id: str) -> list[Phone]:
    items = backend.database.query(SESSION.key(player_id), 10 * MAX_SESSIONS)
    return sorted(map(Phone.of, items), key=lambda phone: -phone.order)


def sign_in_by_claim(backend: Backend, claim: Key, player_id: str, arrival: Arrival) -> SignedIn | None:
    """A new session, unless the player is deleted or the claim is no longer theirs.

    This writes and then looks for the claim, and a removal deletes that and then looks for sessions,
    so one of the two sees the other.
    """
    signed_in = players.sign_in(backend, player_id, arrival)
    if signed_in and (backend.database.get(claim) or {}).get("player") != player_id:
        players.sign_out(backend, Session.of(signed_in.token))
        signed_in = None
    if signed_in is None:
        # After a merge the claim is good again, for the heir.
        players.settled(backend, player_id)
    return signed_in


def end(backend: Backend, session: Session) -> None:
    endings.note(backend, "session", session.player_id, session.id)
    players.sign_out(backend, session)


def end_others(backend: Backend, own: Session, matches: Callable[[Phone], bool], has_time: HasTime) -> None:
    for phone in map(Phone.of, readable(backend.database.walk(SESSION.key(own.player_id)))):
        if phone.session != own and matches(phone):
            if not has_time():
                raise TryAgain("there are more sessions to end")
            end(backend, phone.session)
