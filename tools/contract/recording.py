"""Calling the real API and keeping what it says, for the contract's examples."""

import json
import random
import re
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from typing import Any, NamedTuple
from unittest.mock import patch
from urllib.parse import urlencode

from sixto_api.http import problems
from sixto_api.routes import ROUTES
from sixto_core.services.accounts import players
from sixto_core.services.accounts.id_tokens import VerifiedToken
from sixto_core.services.accounts.identities import Identity
from sixto_core.times import date_of, day_of
from sixto_local.data_folder import DataFolder
from sixto_local.lambda_events import body_of, http_event
from sixto_local.stack import Stack, numbered_seeds

CALLS_A_MINUTE = 300

_NOW = 1_800_000_000
_SETTINGS = {
    "SIXTO_RELEASE": "3f2a91c",
    "SIXTO_MIN_IOS_VERSION": "1.4.0",
    "SIXTO_SOCKET_URL": "wss://a1b2c3d4e5.execute-api.us-east-1.amazonaws.com/live",
    "SIXTO_SUPPORT_URL": "https://sixto.example/help",
}
_ROUTES = {route.function.__name__: route for route in ROUTES}


class Exchange(NamedTuple):
    parameters: Mapping[str, object]
    body: Any
    answer: Any


class Recording:
    """Keeps each operation's latest success, and each error code's first problem."""

    def __init__(self) -> None:
        self.successes: dict[str, Exchange] = {}
        self.problems = {
            fault.code: problems.body_of(fault)
            for fault in (problems.internal_error(), problems.try_again(), problems.maintenance())
        }
        environment = {"SIXTO_RATE_LIMIT": str(CALLS_A_MINUTE), **_SETTINGS}
        self._stack = Stack(DataFolder(None), environment, wall=lambda: _NOW, new_seed=numbered_seeds(1))

    def call(
        self,
        operation: str,
        token: str = "",
        body: Any = None,
        headers: Mapping[str, str] = {},
        **parameters: object,
    ) -> Any:
        route, query = _ROUTES[operation], dict(parameters)
        path = re.sub(r"<(\w+)>", lambda name: str(query.pop(name[1])), route.path)
        event = http_event(
            route.method,
            f"{path}?{urlencode(query)}",
            {"host": "sixto.example", "authorization": f"Bearer {token}", **headers},
            b"" if body is None else body if isinstance(body, bytes) else json.dumps(body).encode(),
        )
        response = self._stack.request(event)
        answer = json.loads(body_of(response) or "null")
        if response["statusCode"] == route.status:
            self.successes[operation] = Exchange({**parameters, **headers}, body, answer)
        else:
            self.problems.setdefault(answer["code"], answer)
        return answer

    def today(self) -> str:
        return date_of(day_of(self._stack.now()))

    def wait(self, seconds: int) -> None:
        self._stack.move_clock(seconds)

    def run_clock(self) -> None:
        self._stack.run_clock()

    def ban(self, player_id: str) -> None:
        players.set_banned(self._stack.backend, player_id, True)

    def lock_name(self, player_id: str) -> None:
        players.change_profile(self._stack.backend, player_id, {"nameLocked": 1})

    def configured(self, **settings: Any) -> AbstractContextManager[object]:
        backend = self._stack.backend
        return patch.object(backend, "config", backend.config._replace(**settings))

    @contextmanager
    def only_problems(self) -> Iterator[None]:
        kept = dict(self.successes)
        yield
        self.successes = kept


@contextmanager
def recording() -> Iterator[Recording]:
    """With the same ids, codes and tokens every time, and a provider that vouches for any ID token."""
    chance = random.Random(0)
    with (
        patch.dict("os.environ", POWERTOOLS_METRICS_DISABLED="true"),
        patch("secrets.token_bytes", chance.randbytes),
        patch("secrets.choice", chance.choice),
        patch("sixto_api.accounts.oidc.verify", _vouch),
    ):
        yield Recording()


def _vouch(token: str, *_: object) -> VerifiedToken:
    return VerifiedToken(Identity("https://appleid.apple.com", token), token, seconds_left=600)
