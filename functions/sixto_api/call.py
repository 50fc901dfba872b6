"""One request, as a route sees it."""

from collections.abc import Callable, Mapping
from typing import Any

from sixto_core.accounts.players import Session, living_player, unknown_token
from sixto_core.backend import Backend
from sixto_core.games.game import Game, Player, no_such_game
from sixto_core.play.games import Stored, open_game
from sixto_core.rules import Refused
from sixto_core.store import codes, keys
from sixto_core.store.database import Item

from .answers import GameView
from .views import game_view

Action = Callable[[Game, int, float], Game]


class NotModified(Exception):
    """The caller has this version already."""


class Call:
    """Every way to learn who is calling checks his token, in the same read as what the route needs."""

    def __init__(self, backend: Backend, event: Mapping[str, Any]) -> None:
        self.backend = backend
        self.event = event
        self.headers: Mapping[str, str] = event.get("headers") or {}
        self.answer_headers = {"Cache-Control": "no-store"}
        self.facts: dict[str, object] = {}
        """What the request's log line says of it."""
        self._session: Session | None = None

    def session(self) -> Session:
        return self._session or self._authenticate()[0]

    def player(self) -> Player:
        _, (profile,) = self._authenticate(keys.player(self._claimed_session().player_id))
        player = living_player(profile)
        if player is None:
            raise unknown_token()
        return player

    def load(self, game_id: str) -> Stored:
        """The game, whether or not the caller has a seat in it."""
        _, items = self._authenticate(*([keys.game(game_id)] if codes.is_id(game_id) else []))
        if not items or items[0] is None:
            raise no_such_game()
        self.facts["game_id"] = game_id
        return open_game(items[0])

    def read(self, game_id: str, *, shown: bool) -> tuple[Game, int]:
        """The caller's game and seat, once the deadlines that have passed are saved."""
        stored, player_id = self.load(game_id), self.session().player_id
        game = self.backend.games.update(stored, shown_to=player_id if shown else None)
        return game, game.seat_of(player_id)

    def act(self, game_id: str, action: Action) -> GameView:
        stored, player_id = self.load(game_id), self.session().player_id
        game = self.backend.games.update(
            stored, lambda game, now: action(game, game.seat_of(player_id), now), player_id
        )
        return self.show(game)

    def show(self, game: Game, unless_held: str = "") -> GameView:
        seat = game.seat_of(self.session().player_id)
        # The seat is part of the tag because a shared phone's cache may have seen another player's view.
        tag = f'"{game.version}.{seat}"'
        self.answer_headers.update({"ETag": f"W/{tag}", "Cache-Control": "private, no-cache"})
        if {tag, "*"} & {held.strip().removeprefix("W/") for held in unless_held.split(",")}:
            raise NotModified
        return game_view(game, seat, self._public_url())

    def _authenticate(self, *also: keys.Key) -> tuple[Session, list[Item | None]]:
        session = self._claimed_session()
        items = self.backend.players.authenticate(session, *also)
        self._session = session
        return session, items

    def _claimed_session(self) -> Session:
        scheme, _, token = self.headers.get("authorization", "").strip().partition(" ")
        if scheme.lower() != "bearer" or not token:
            raise Refused(
                "unauthenticated", "Send `Authorization: Bearer <token>`. POST /v1/players gives a token."
            )
        return Session.of(token.strip())

    def _public_url(self) -> str:
        scheme = self.headers.get("x-forwarded-proto", "https")
        return self.backend.config.public_url or f"{scheme}://{self.event['requestContext']['domainName']}"
