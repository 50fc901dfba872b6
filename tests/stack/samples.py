"""The sample events in events/, and what must be in the table for each to succeed."""

import json

from sixto_core.services.accounts.players import Session
from sixto_core.store.items import Key
from tests.stack.template import ROOT
from tests.support.authenticator import Authenticator
from tests.support.clubs import Club
from tests.support.issuer import AUDIENCE
from tests.support.people import Person, play_out

EVENTS = ROOT / "events"
API_SAMPLES = sorted(path.stem for path in EVENTS.glob("api/*.json"))
SOCKET_SAMPLES = ("connect", "ping", "disconnect")

# What the samples say. The player's token is real; the others are replaced by those of the scene.
PLAYER = "ada000000000000000000001"
TOKEN = f"{PLAYER}.sample-token"
OTHER_PLAYER = "b0b000000000000000000001"
GAME = "6a3e00000000000000000001"
INVITE_CODE = "SAMP2345"
TRANSFER_CODE = "SAMP23456789"
GROUP = "c1ab00000000000000000001"
GROUP_CODE = "GRP2345678"
PAPER_MEMBER = "9a9e70000000000000000001"
RESULT = "0e5017000000000000000001"
WATCH_CODE = "WATCH234567892345678923456789234"
DATE = "2027-01-05"
TICKET = f"{PLAYER}.sample-ticket"
ID_TOKEN = "sample.id.token"


def sample(name, replacements=None):
    text = (EVENTS / f"{name}.json").read_text()
    for placeholder, value in (replacements or {}).items():
        text = text.replace(placeholder, value)
    return json.loads(text)


class Scene:
    """Ada, who sends the samples, and Bob."""

    def __init__(self, api, issuer):
        api.backend.database.put(Session.of(TOKEN).key, {})
        api.backend.database.put(Key(f"player#{PLAYER}"), {"name": "Ada"})
        self.ada = Person(api.send, {"player": {"id": PLAYER, "name": "Ada"}, "token": TOKEN})
        self.bob = Person.sign_up(api.send, "Bob")
        self._issuer = issuer

    @staticmethod
    def parameters(issuer):
        # Ada makes a game for each sample.
        return {"OidcIssuers": issuer.url, "OidcAudiences": AUDIENCE, "RateLimit": "10000"}

    def set_for(self, name):
        """Prepare the table for an API sample, and return the event."""
        return sample(f"api/{name}", {OTHER_PLAYER: self.bob.id} | self._prepare(name))

    def socket_samples(self, game):
        """The events of a socket on one of Ada's games: connect, ping and disconnect."""
        ticket = self.ada.post(game, "socket").ok["url"].partition("?ticket=")[2]
        return [sample(f"socket/{name}", {TICKET: ticket}) for name in SOCKET_SAMPLES]

    def _prepare(self, name):
        ada, bob = self.ada, self.bob
        if "/v1/group" in sample(f"api/{name}")["rawPath"]:
            return self._prepare_a_group()
        match name:
            case "get_invite" | "join_game":
                return {INVITE_CODE: bob.create()["inviteCode"]}
            case "leave_game" | "start_game" | "remove_player":
                lobby = ada.create(seats=3)
                bob.join(lobby["inviteCode"])
                return {GAME: lobby["id"]}
            case "accept_invitation" | "decline_invitation":
                ada.join(bob.create()["inviteCode"])
                return {GAME: bob.create(invite=[ada.id])["id"]}
            case "find_match":
                ada.send("DELETE", "/v1/me/holiday")
            case "fill_match":
                ada.send("DELETE", "/v1/me/holiday")
                return {GAME: ada.find_match(seats=4).ok["id"]}
            case "rematch" | "get_review":
                game = ada.create(seats=1, rules={"maxTurns": 1})["id"]
                return {GAME: play_out(game, [ada])["id"]}
            case "begin_daily_game" | "get_day":
                return {DATE: ada.create(seats=1)["createdAt"][:10]}
            case "watch_game":
                return {WATCH_CODE: ada.send("PUT", f"/v1/games/{ada.create()['id']}/link").ok["code"]}
            case "sign_in":
                return {TRANSFER_CODE: ada.transfer_code()}
            case "merge_account":
                return {f"{bob.id}.sample-token": bob.token}
            case "add_passkey":
                return self._prepare_a_passkey()
            case "link_identity":
                return {ID_TOKEN: self._issuer.token()}
            case "get_device" | "remove_device" | "sign_out" | "delete_me":
                ada.add_device()
        # Alone, Ada has the dice, and with no locked cells every die fits.
        return {GAME: ada.create(seats=1, rules={"marksBeforeTarget": 0})["id"]}

    def _prepare_a_passkey(self):
        host = sample("api/add_passkey")["requestContext"]["domainName"]
        made = Authenticator().create(
            self.ada.send("POST", "/v1/me/passkeys/options", None, {"host": host}).ok
        )
        return {
            "sample-credential": made["id"],
            "sample-client-data": made["response"]["clientDataJSON"],
            "sample-attestation": made["response"]["attestationObject"],
        }

    def _prepare_a_group(self):
        ada, bob = self.ada, self.bob
        ada.send("DELETE", f"/v1/me/blocks/{bob.id}")
        club = Club(ada, bob)
        result = club.enter({ada.id: 1, bob.id: 2}).ok
        return {
            GROUP: club.id,
            GROUP_CODE: club.view()["inviteCode"],
            RESULT: result["id"],
            PAPER_MEMBER: club.add("Bob on paper"),
            GAME: club.start(ada, bob),
        }
