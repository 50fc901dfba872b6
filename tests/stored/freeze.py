"""`python -m tests.stored.freeze` writes `latest/`. A released sample is a copy that is never rewritten."""

import json
import sqlite3
from pathlib import Path
from tempfile import TemporaryDirectory

from sixto_core.games.clocks import extend
from sixto_core.services import features
from sixto_core.services.accounts import id_tokens, identities, players, sign_up_codes
from sixto_core.services.accounts.id_tokens import VerifiedToken
from sixto_core.services.accounts.identities import Identity
from sixto_core.services.games import saving
from sixto_core.services.games.pause_log import PAUSE
from sixto_core.services.push import queue
from sixto_core.services.push.notices import Notice
from sixto_core.services.standings import tally
from sixto_core.services.standings.ratings import Rating
from sixto_core.services.standings.standing import Standing
from sixto_local.embedded import shut_out_aws
from tests.support.authenticator import Authenticator
from tests.support.clubs import Club
from tests.support.people import active_first, play_out
from tests.support.push_service import Browser
from tests.support.sockets import Sockets
from tests.support.world import DAY, START, TODAY, World

IDENTITY = Identity("https://issuer.example", "subject")


def fill(world):
    """An item of every kind, and games in every status. Returns what only a phone would know."""
    ada, bo, cy, deleted = map(world.person, ["Ada", "Bö 🎲", "Cy", "Deleted"])

    def game(*guests, **settings):
        lobby = ada.create(**{"seats": 1 + len(guests) + len(settings.get("bots", ())), **settings})
        for guest in guests:
            guest.join(lobby["inviteCode"])
        return lobby["id"]

    for person, platform in [(ada, "apns"), (bo, "fcm")]:
        person.add_device(platform=platform)
    identities.link(world.backend, ada.id, IDENTITY)
    Browser().register(cy, language="de", kinds=["holiday_over"])
    world.send("GET", "/v1/config")
    ada.send("POST", "/v1/me/recovery-key")
    finished = game(bo, bots=["easy", "medium", "hard"])
    play_out(finished, [ada, bo])
    ada.post(finished, "rematch")
    ada.post(game(bo, seats=3), "leave")
    bo.post(game(bo, seats=3), "leave")
    extended = saving.load(world.backend, game(seats=2))
    saving.amend(world.backend, extended, lambda lobby, now: extend(lobby, int(now) + 20 * DAY, now))
    rules = {"marksBeforeTarget": 0, "points": list(range(12)), "maxTurns": 50}
    mixed = game(bo, cy, deleted, turnSeconds=600, pace="lockstep", hints=False, rules=rules)
    active_first(mixed, [ada, bo, cy, deleted])[0].post(mixed, "turns/1/reroll")
    veteran = Standing(rating=Rating(games=20, last_rated=int(world.backend.now()), rivals=tuple("abcde")))
    world.backend.database.write(veteran.write(ada.id))
    bo.send("PATCH", "/v1/me", {"listed": False})
    ada.find_match()
    bo.post(bo.find_match().ok["id"], "resign")
    game(turnSeconds=60)
    game(turnSeconds=2500)
    for seconds in (600, 600, 600, 500):
        for person in (deleted, bo, ada, bo):
            person.play(mixed)
        world.advance(seconds)
    deleted.send("DELETE", "/v1/me")
    bo.take_holiday(3)
    queue.add(world.backend, Notice(cy.id, "game_over", finished, device_id="browser", tries=1), 60)
    codes = [ada.transfer_code() for _ in range(2)]
    world.sign_in(transferCode=codes[0])
    world.pushes()
    ada.send("PUT", f"/v1/me/blocks/{cy.id}")
    ada.send("DELETE", f"/v1/games/{game(bo, seats=3)}/players/{bo.id}")
    cy.create(invite=[ada.id, bo.id])
    cy.find_match("key", bot="easy")
    cy.report(bo, gameId=mixed, note="Note")
    features.ban(world.backend, world.person("Banned").id, "Reason", START + 7 * DAY)
    tally.fold_in(world.backend, players.find(world.backend, cy.id)._replace(created_at=None), lambda: True)
    play_out(ada.daily(TODAY)["id"], [ada])
    ada.day(TODAY)
    club = Club(ada, bo, dan := world.person("Dan"))
    ada.send("POST", "/v1/groups", {"name": "Keyed"}, {"Idempotency-Key": "key"})
    club.send("POST", "/members", {"name": "Kid"}, key="key")
    world.backend.database.put(PAUSE.key(name=f"{START - 600:011d}"), {"end": START - 300})
    ada.create(groupId=club.id, companions=[{"memberId": club.add("Gran")}])
    ada.create(groupId=club.id, companions=[{"memberId": bo.id}])
    club.play(ada, bo)
    ada.create(groupId=club.id)
    paper = club.enter({ada.id: 10, bo.id: 20}, key="key").ok["id"]
    assert club.send("PUT", f"/results/{paper}", {"endedAt": "2026-01-04T20:00:00Z"}, by=bo).ok
    assert club.rename(bo.id, "Big Bo").ok
    assert club.merge(club.add("Dan on paper"), dan.id).ok
    assert club.send("PATCH", "", {"rules": {"marksBeforeTarget": 1}}).ok
    club.send("PUT", "/season", {"number": 2})
    club.admit(removed := world.person("Removed"))
    club.leave(removed, by=ada)
    club.admit(guest := world.person("Guest"))
    guest.daily(TODAY)
    guest.find_match(seats=4, speed="daily")
    bo.merge(guest)
    club.deal(2, [ada, dan])
    Sockets(world).connect(ada, mixed)
    ada.post(mixed, "socket")
    ada.send("PUT", f"/v1/games/{finished}/link")
    ada.send("PUT", f"/v1/games/{finished}/reaction", {"reaction": "well_played"})
    (passkey := Authenticator()).register(ada)
    world.sign_in(passkey=passkey.assertion(world.send), deviceName="Tablet")
    passkey.assertion(world.send)
    ada.send("POST", "/v1/me/passkeys/options")
    id_tokens.sign_in(world.backend, VerifiedToken(IDENTITY, "0" * 64, 600), str, None)
    sign_up_codes.note_admission(world.backend, sign_up_codes.issue(world.backend, "link", DAY)[0], "Eve")
    gone = Club(cy)
    gone.leave(cy)
    world.pushes()
    ada.post(game(bo), "resign")
    return {"tokens": [ada.token, bo.token, cy.token], "usedCode": codes[0], "freshCode": codes[1]}


def answers_for(world, token):
    def get(path):
        answers[path] = world.send("GET", path, headers={"Authorization": f"Bearer {token}"}).ok
        return answers[path]

    answers = {}
    get(f"/v1/players/{get('/v1/me')['id']}")
    for path in ("/v1/me/opponents", "/v1/me/blocks", "/v1/leaderboard", f"/v1/daily/{TODAY}"):
        get(path)
    for group in get("/v1/groups")["groups"]:
        for rest in ("", "?season=1", "/results"):
            get(f"/v1/groups/{group['id']}{rest}")
    for listed in get("/v1/games")["games"] + get("/v1/games?status=finished")["games"]:
        get(f"/v1/games/{listed['id']}/turns")
        view = get(f"/v1/games/{listed['id']}")
        if "inviteCode" in view:
            get(f"/v1/invites/{view['inviteCode']}")
        if view["status"] == "finished":
            get(f"/v1/games/{listed['id']}/review")
    return answers


def freeze(sample):
    sample.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder:
        world = World(folder=Path(folder), SIXTO_RATE_LIMIT="1000")
        known = fill(world)
        database = sqlite3.connect(Path(folder, "sixto.sqlite3"))
        [version] = database.execute("PRAGMA user_version").fetchone()
        lines = [f"PRAGMA user_version = {version};", *database.iterdump(), ""]
        (sample / "data.sql").write_text("\n".join(lines), "utf-8")
        known["answers"] = {token: answers_for(world, token) for token in known.pop("tokens")}
    (sample / "known.json").write_text(json.dumps(known, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    shut_out_aws()
    freeze(Path(__file__).with_name("latest"))
