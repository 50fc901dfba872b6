"""One request, as a route sees it."""

import time
from collections.abc import Mapping
from typing import Any

from pydantic_core import to_json

from sixto_core import http
from sixto_core.errors import Code, Refused, invalid
from sixto_core.games.game import no_such_game
from sixto_core.services.accounts import players
from sixto_core.services.accounts.players import PLAYER, Profile, Session
from sixto_core.services.accounts.rate_limit import count_write
from sixto_core.services.backend import Backend
from sixto_core.services.games.saving import GAME, Stored, open_game
from sixto_core.store.codes import is_id
from sixto_core.store.items import Item, Key

from .routing import Route

MAX_IDEMPOTENCY_KEY_LENGTH = 255

_LOOP_SECONDS = 3


class NotModified(Exception):
    """The caller has this version already."""


def _without_stage(path: str, stage: str | None) -> str:
    """The path without the stage's name, which starts it at the gateway's address but not at a domain.

    A stage may be called `v1`, so it goes only if a whole path of the API is left.
    """
    return path.removeprefix(f"/{stage}") if path.startswith(f"/{stage}/v1/") else path


class Call:
    """A request. Whatever tells who is calling checks their token, in one read with what the route needs."""

    def __init__(self, backend: Backend, event: Mapping[str, Any]) -> None:
        self.backend = backend
        self.event = event
        self.method: str = event["requestContext"]["http"]["method"].upper()
        self.path = _without_stage(event["rawPath"], event["requestContext"].get("stage")).rstrip("/")
        self.headers: dict[str, str] = {
            name.lower(): value for name, value in (event.get("headers") or {}).items()
        }
        self.response_headers = {"Cache-Control": "no-store"}
        self.operation = "no_route"
        self.facts: dict[str, object] = {}
        """What the request's log line says of it."""
        self.route: Route | None = None
        self.has_device_elsewhere = False
        self._is_read = self.method in ("GET", "HEAD")
        self._session: Session | None = None
        self._stop_at: float | None = None

    @property
    def address(self) -> str:
        return str(self.event["requestContext"]["http"]["sourceIp"])

    def has_time(self) -> bool:
        """Whether a loop over items may go on. It counts from the first ask, so each try gets further."""
        now = time.monotonic()
        self._stop_at = self._stop_at or now + _LOOP_SECONDS
        return now < self._stop_at

    def session(self, *, even_if_banned: bool = False) -> Session:
        if self._session is None:
            self._read(even_if_banned=even_if_banned)
        return self._claimed_session()

    def profile(self) -> Profile:
        return players.own_profile(*self._read(PLAYER.key(self._claimed_session().player_id)))

    def profile_of(self, player_id: str) -> Profile | None:
        return Profile.of(self._read_named(PLAYER.key(player_id)))

    def game(self, game_id: str) -> Stored:
        """The game, whether or not the caller has a seat in it."""
        item = self._read_named(GAME.key(game_id))
        if item is None:
            raise no_such_game()
        self.facts["game_id"] = game_id
        return open_game(item)

    def idempotency_key(self) -> str | None:
        key = self.headers.get("idempotency-key") or None
        if key and len(key) > MAX_IDEMPOTENCY_KEY_LENGTH:
            raise invalid(("Idempotency-Key", f"A key has at most {MAX_IDEMPOTENCY_KEY_LENGTH} characters"))
        return key

    def _read(self, *keys: Key, even_if_banned: bool = False) -> list[Item | None]:
        """Read items. The first read of a request also checks its token."""
        if self._session:
            return self.backend.database.get_many(*keys)
        session = self._claimed_session()
        known, *items = players.authenticate(self.backend, session, *keys, even_if_banned=even_if_banned)
        self.has_device_elsewhere = "elsewhere" in (known or ())
        self._session, self.facts["player_id"] = session, session.player_id
        # Only once the token is checked, or anybody could use up a player's calls.
        if self.route and not self.route.counts_itself:
            self.count()
        return items

    def count(self) -> None:
        """Add this call to the player's rate limit, if its route has one."""
        if self.route and self.route.counter:
            count_write(self.backend, self.session().player_id, self.route.counter)

    def _read_named(self, key: Key) -> Item | None:
        """Read an item whose id comes from the path, and so may be no id at all."""
        return next(iter(self._read(key) if is_id(key.id) else self._read()), None)

    def _claimed_session(self) -> Session:
        return self._session or Session.of(self.claimed_token())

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
        """Set the `ETag`. A read ends here if the caller holds that one."""
        self.response_headers.update({"ETag": f'W/"{tag}"', "Cache-Control": "private, no-cache"})
        if self._is_read and http.is_held(tag, self.headers):
            raise NotModified

    def tag_content(self, content: object) -> None:
        """Set the `ETag` of an answer that has no version."""
        self.tag_response(http.tag_of(to_json(content)))

    def public_url(self) -> str:
        return self.backend.config.public_url or self.origin()

    def origin(self) -> str:
        """The scheme and host that the request came to."""
        scheme = self.headers.get("x-forwarded-proto", "https")
        return f"{scheme}://{self.event['requestContext']['domainName']}"
