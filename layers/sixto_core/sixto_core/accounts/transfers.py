"""Transfer codes: each signs in one more phone, once."""

from collections.abc import Callable
from functools import partial

from sixto_core.errors import Code, Refused
from sixto_core.store import codes, keys
from sixto_core.store.database import Database, HasTime, key_of, read_item
from sixto_core.store.errors import TryAgain

from .claims import release
from .newest import make_room
from .players import Players, Session, SignedIn

VALID_SECONDS = 600
MAX_CODES = 5


class Transfers:
    def __init__(self, database: Database, players: Players, now: Callable[[], float]) -> None:
        self._database = database
        self._players = players
        self._now = now

    def issue(self, player_id: str) -> tuple[str, int]:
        code, expires_at = codes.new_code(codes.TRANSFER_LENGTH), int(self._now()) + VALID_SECONDS
        key = keys.transfer(code)
        order = make_room(
            self._database, player_id, keys.TRANSFER, MAX_CODES, partial(release, self._database)
        )
        listing = {"expiresAt": expires_at, "order": order}
        self._database.put(keys.under_player(player_id, keys.TRANSFER, key.id), listing)
        self._database.put(key, {"player": player_id, "expiresAt": expires_at})
        return code, expires_at

    def withdraw_all(self, player_id: str, has_time: HasTime) -> None:
        for listing in map(read_item, self._database.walk(keys.under_player(player_id, keys.TRANSFER, ""))):
            if not has_time():
                raise TryAgain("there are more codes to withdraw")
            release(self._database, listing)
            self._database.delete(key_of(listing))

    def redeem(self, typed_code: str) -> SignedIn:
        code = codes.read_code(typed_code, codes.TRANSFER_LENGTH)
        offer = self._database.get(keys.transfer(code)) if code else None
        if not code or not offer or "claimedBy" in offer or offer["expiresAt"] <= self._now():
            raise _bad_code()
        # The claim comes last, so that no fault before it burns the code. Until then nobody knows the token.
        signed_in = self._players.sign_in(offer["player"])
        if signed_in is None:
            raise _bad_code()
        key, session = keys.transfer(code), Session.of(signed_in.token)
        claim = {"player": offer["player"], "expiresAt": offer["expiresAt"], "claimedBy": session.id}
        claimed = self._database.put(key, claim, {"player": offer["player"], "claimedBy": None})
        if not claimed and (self._database.get(key) or {}).get("claimedBy") != session.id:
            self._players.sign_out(session)
            raise _bad_code()
        return signed_in


def _bad_code() -> Refused:
    return Refused(
        Code.UNAUTHENTICATED, "This transfer code is wrong, used or expired. Make a new one on the old phone."
    )
