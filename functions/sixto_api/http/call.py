"""One request, as a route sees it."""

import time
from collections.abc import Mapping
from typing import Any

from sixto_core.accounts.players import Session, living_player, unknown_token
from sixto_core.accounts.rate_limit import count_creation
from sixto_core.backend import Backend
from sixto_core.errors import Code, Refused
from sixto_core.games.game import Player
from sixto_core.store import keys
from sixto_core.store.database import Item, key_of

from .problems import invalid

MAX_IDEMPOTENCY_KEY_LENGTH = 255

_LOOP_SECONDS = 3


class NotModified(Exception):
    """The caller has this version already."""


def _without_stage(path: str, stage: str | None) -> str:
    """A named stage starts the path at the gateway's own address, but not at a custom domain.

    A stage may be called `v1`, so it goes only if a whole path of the API is left.
    """
    return path.removeprefix(f"/{stage}") if path.startswith(f"/{stage}/v1/") else path


class Call:
    """Every way to learn who is calling checks their token, in the same read as what the route needs."""

    def __init__(self, backend: Backend, event: Mapping[str, Any]) -> None:
        self.backend = backend
        self.event = event
        self.method: str = event["requestContext"]["http"]["method"].upper()
        self.path = _without_stage(event["rawPath"], event["requestContext"].get("stage")).rstrip("/")
        self.headers: dict[str, str] = {
            name.lower(): value for name, value in (event.get("headers") or {}).items()
        }
        self.response_headers = {"Cache-Control": "no-store"}
        self.facts: dict[str, object] = {}
        """What the request's log line says of it."""
        self.creates = False
        self._session: Session | None = None
        self._stop_at: float | None = None

    def has_time(self) -> bool:
        """For a loop over a player's items. It counts from the first ask, so that each try gets further."""
        now = time.monotonic()
        self._stop_at = self._stop_at or now + _LOOP_SECONDS
        return now < self._stop_at

    def session(self) -> Session:
        return self._session or self.authenticate()[0]

    def player(self) -> Player:
        profile = self.profile()
        return Player(key_of(profile).id, profile["name"])

    def profile(self) -> Item:
        _, (profile,) = self.authenticate(keys.player(self._claimed_session().player_id))
        if profile is None or not living_player(profile):
            raise unknown_token()
        return profile

    def idempotency_key(self) -> str | None:
        key = self.headers.get("idempotency-key") or None
        if key and len(key) > MAX_IDEMPOTENCY_KEY_LENGTH:
            raise invalid(("Idempotency-Key", f"A key has at most {MAX_IDEMPOTENCY_KEY_LENGTH} characters"))
        return key

    def authenticate(
        self, *also: keys.Key, even_if_banned: bool = False
    ) -> tuple[Session, list[Item | None]]:
        session = self._claimed_session()
        items = self.backend.players.authenticate(session, *also, even_if_banned=even_if_banned)
        # Only once the token is checked, or anybody could use up a player's calls.
        if self.creates and self._session is None and (limit := self.backend.config.rate_limit):
            count_creation(self.backend.database, session.player_id, limit, self.backend.now())
        self._session, self.facts["player_id"] = session, session.player_id
        return session, items

    def _claimed_session(self) -> Session:
        return Session.of(self.claimed_token())

    def claimed_token(self) -> str:
        scheme, _, token = self.headers.get("authorization", "").strip().partition(" ")
        if scheme.lower() != "bearer" or not token:
            raise Refused(
                Code.UNAUTHENTICATED, "Send `Authorization: Bearer <token>`. POST /v1/players gives a token."
            )
        return token.strip()

    def visitor(self) -> str | None:
        """For an open route: the caller's id, if they sent a token that works."""
        try:
            return self.session().player_id
        except Refused:
            return None

    def tag_response(self, tag: str) -> None:
        """Set the `ETag`. A read ends here if the caller holds that one already."""
        self.response_headers.update({"ETag": f'W/"{tag}"', "Cache-Control": "private, no-cache"})
        asked = self.headers.get("if-none-match", "") if self.method in ("GET", "HEAD") else ""
        if {f'"{tag}"', "*"} & {held.strip().removeprefix("W/") for held in asked.split(",")}:
            raise NotModified

    def public_url(self) -> str:
        return self.backend.config.public_url or self.origin()

    def origin(self) -> str:
        """The scheme and host that the request came to."""
        scheme = self.headers.get("x-forwarded-proto", "https")
        return f"{scheme}://{self.event['requestContext']['domainName']}"
