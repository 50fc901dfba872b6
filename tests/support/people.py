"""People who use the API, in this process or over HTTP."""

import gzip
import http.client
import json
from random import Random
from urllib.parse import urlsplit

from sixto_core.services.games import audience
from sixto_core.services.push.pushes import Sending

TRY_AGAIN = (503, "try_again")
UNAUTHENTICATED = (401, "unauthenticated")


def encode(body):
    return b"" if body is None else body if isinstance(body, bytes) else json.dumps(body).encode()


def over_http(url, connect=http.client.HTTPConnection):
    """A `send` function for a running server."""

    def send(method, target, body=None, headers=None):
        connection = connect(urlsplit(url).netloc, timeout=60)
        try:
            connection.request(method, target, encode(body), headers or {})
            answer = connection.getresponse()
            return Answer(answer.status, dict(answer.headers), answer.read())
        finally:
            connection.close()

    return send


class Answer:
    def __init__(self, status, headers, raw):
        self.status = status
        self.headers = {name.lower(): value for name, value in headers.items()}
        self.raw = raw

    def __repr__(self):
        return f"<{self.status} {self.content[:400]!r}>"

    @property
    def content(self):
        return gzip.decompress(self.raw) if self.headers.get("content-encoding") == "gzip" else self.raw

    @property
    def json(self):
        return json.loads(self.content) if self.raw else None

    @property
    def ok(self):
        """The body of an answer that must be a success."""
        assert 200 <= self.status < 300, self
        return self.json

    @property
    def refusal(self):
        """The status and code of an answer that must be a problem."""
        assert self.headers.get("content-type") == "application/problem+json; charset=utf-8", self
        assert self.json["status"] == self.status
        assert self.json["title"]
        assert self.json["detail"]
        return self.status, self.json["code"]


class Person:
    def __init__(self, send, session):
        self.transport = send
        self.id, self.name, self.token = session["player"]["id"], session["player"]["name"], session["token"]

    @classmethod
    def sign_up(cls, send, name):
        return cls(send, send("POST", "/v1/players", {"name": name}).ok)

    def send(self, method, target, body=None, headers=None):
        return self.transport(
            method, target, body, {"Authorization": f"Bearer {self.token}", **(headers or {})}
        )

    def bring(self, *names, **settings):
        """Set up a game with companions: its view, and everybody at this phone."""
        view = self.create(companions=[{"name": name} for name in names], **settings)
        return view, [self, *(Companion(self, seat) for seat in view["you"]["companions"])]

    def create(self, **settings):
        return self.send("POST", "/v1/games", settings).ok

    def join(self, code):
        return self.send("POST", f"/v1/invites/{code}/join").ok

    def view(self, game):
        return self.send("GET", f"/v1/games/{game}").ok

    def decision(self, game):
        return self.view(game)["you"].get("decision")

    def history(self, game):
        return self.send("GET", f"/v1/games/{game}/turns").ok["turns"]

    def games(self, query=""):
        return self.send("GET", f"/v1/games?{query}").ok

    def post(self, game, action):
        return self.send("POST", f"/v1/games/{game}/{action}")

    def mark(self, game, turn, roll=1, colors=()):
        return self.send(
            "PUT", f"/v1/games/{game}/turns/{turn}/marks", {"roll": roll, "colors": list(colors)}
        )

    def decide(self, game, decision, skips=1):
        """Mark whatever skips few cells."""
        colors = [option["color"] for option in decision["options"] if option["skips"] <= skips]
        return self.mark(game, decision["turn"], decision["roll"], colors).ok

    def play(self, game, skips=1):
        """Decide all that is open to them. True if anything was."""
        view, moved = self.view(game), False
        while decision := view["you"].get("decision"):
            view, moved = self.decide(game, decision, skips), True
        return moved

    def invitations(self):
        return [invitation["gameId"] for invitation in self.games()["invitations"]]

    def opponents(self, query=""):
        return self.send("GET", f"/v1/me/opponents?{query}").ok["opponents"]

    def profile(self, other=None):
        return self.send("GET", f"/v1/players/{(other or self).id}").ok

    def find_match(self, key=None, **wish):
        return self.send("POST", "/v1/matches", wish, {"Idempotency-Key": key} if key else {})

    def waiting_matches(self):
        return self.send("GET", "/v1/matches").ok["waiting"]

    def daily(self, date):
        return self.send("POST", f"/v1/daily/{date}").ok

    def day(self, date):
        return self.send("GET", f"/v1/daily/{date}").ok

    def block(self, other):
        assert self.send("PUT", f"/v1/me/blocks/{other.id}").status == 204

    def report(self, other, reason="other", **details):
        return self.send("POST", "/v1/reports", {"playerId": other.id, "reason": reason, **details})

    def take_holiday(self, days):
        return self.send("PUT", "/v1/me/holiday", {"days": days})

    def transfer_code(self):
        return self.send("POST", "/v1/me/transfer-codes").ok["code"]

    def recovery_key(self):
        return self.send("POST", "/v1/me/recovery-key").ok["recoveryKey"]

    def merge(self, other):
        return self.send("POST", "/v1/me/merge", {"token": other.token})

    def another_phone(self):
        """The same player, with a session of its own."""
        session = self.transport("POST", "/v1/sessions", {"transferCode": self.transfer_code()}).ok
        return Person(self.transport, session)

    def add_device(self, device="phone", platform="fcm", token=None, **choices):
        body = {"platform": platform, "pushToken": token or f"push-{self.id}-{device}", **choices}
        assert self.send("PUT", f"/v1/me/devices/{device}", body).status == 204


class Companion(Person):
    """Somebody who plays one seat on a person's phone."""

    def __init__(self, host, seat):
        self.host, self.seat = host, seat

    def send(self, method, target, body=None, headers=None):
        return self.host.send(
            method, f"{target}{'&' if '?' in target else '?'}seat={self.seat}", body, headers
        )


def play_out(game, people, skips=1):
    while any([person.play(game, skips) for person in people]):  # noqa: C419
        pass
    view = people[0].view(game)
    assert view["status"] == "finished"
    return view


def each_moves(game, people):
    """Let each of them make one decision."""
    waiting = list(people)
    while waiting:
        person = next(one for one in waiting if one.decision(game))
        person.decide(game, person.decision(game))
        waiting.remove(person)


def active_first(game, people):
    """The people, beginning with the one who has the dice."""
    active = people[0].view(game)["turn"]["activeSeat"]
    return people[active:] + people[:active]


def long_names(count):
    """Ten random Chinese characters each, which hardly compress."""
    chance = Random(1)
    return ["".join(chr(chance.randrange(0x4E00, 0x9FFF)) for _ in range(10)) for _ in range(count)]


def devices_of(backend, player_id):
    """Those that a push would go to."""
    sending = Sending()
    listeners, _ = audience.look_up(backend, [player_id], sending)
    assert not sending.failures
    return listeners[player_id].devices if listeners else []


def resigned_game(loser, winner):
    """A game that counts: each makes a move, and then the loser resigns."""
    game = winner.join(loser.create(pace="lockstep")["inviteCode"])["id"]
    moved = set()
    while len(moved) < 2:
        moved |= {person for person in (loser, winner) if person.play(game)}
    loser.post(game, "resign")
