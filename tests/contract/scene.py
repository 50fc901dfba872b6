"""What random requests would never guess: people, their games in each status, and the game's words."""

import copy
from typing import get_args

from sixto_api.lobbies.requests import BotName
from sixto_core.games.reactions import ReactionName
from sixto_core.rules import COLORS, Pace
from tests.support.authenticator import Authenticator
from tests.support.clubs import Club
from tests.support.people import play_out
from tests.support.sockets import Sockets
from tests.support.world import START, TODAY, World


class Scene:
    """It is played once, and then copied into the world of each test."""

    def __init__(self):
        # Another seed than the tests', or their new games would repeat these.
        self._world = World(seed=1)
        self._ada, self._ben, self._cleo = map(self._world.person, ("Ada", "Ben", "Cleo"))
        self._codes = []
        self._games = self._play()
        self._group = self._found_a_group()
        self._ada.block(self._world.person("Dan"))
        self._items, self._seconds = self._world.items(), int(self._world.stack.now() - START)

    def callers(self, world, path):
        """Fills the world, and gives pairs of a person and real values for the path."""
        world.stack.aws.restore(copy.deepcopy(self._items))
        world.stack.move_clock(self._seconds)
        ada, ben, cleo = people = [copy.copy(person) for person in (self._ada, self._ben, self._cleo)]
        for person in people:
            person.transport = world.send
        if path.endswith("{memberId}/merge"):
            paper = ada.send("POST", f"/v1/groups/{self._group['groupId']}/members", {"name": "Gran"}).ok
            return [
                (person, self._group | {"memberId": paper["id"], "into": ben.id}) for person in (ben, ada)
            ]
        if path == "/v1/me/merge":
            return [(ada, {"token": world.person("Guest").token})]
        if path.startswith("/v1/group"):
            return [(person, self._group) for person in (cleo, ada, ben)]
        if path.startswith("/v1/watch"):
            return [(cleo, ada.send("PUT", f"/v1/games/{game}/link").ok) for game in self._games]
        if path.endswith("/socket"):
            Sockets(world)
        if "{code}" in path:
            return [(person, {"code": code}) for code in self._codes for person in (ben, cleo)]
        if path.endswith(("/accept", "/decline", "/players/{playerId}")):
            games = [*self._games, ada.create(seats=3, invite=[ben.id])["id"]]
            return [(person, {"gameId": game, "playerId": ben.id}) for game in games for person in (ben, ada)]
        if path.endswith("/fill"):
            ben.find_match(seats=3)
            games = [self._games[0], *(ada.find_match(seats=seats).ok["id"] for seats in (2, 3))]
            return [(ada, {"gameId": game}) for game in games]
        if "{date}" in path:
            play_out(ada.daily(TODAY)["id"], [ada])
            return [(person, {"date": date}) for person in (ada, ben) for date in (TODAY, "2020-02-20")]
        if "{deviceId}" in path:
            ada.send("PUT", "/v1/me/devices/phone", {"platform": "fcm", "pushToken": "t", "language": "de"})
            return [(ada, {"deviceId": "phone"})]
        if path.startswith("/v1/games"):
            return [(person, {"gameId": game}) for game in self._games for person in (ben, ada)]
        return [(ada, {"playerId": ben.id})]

    def _play(self):
        ada, ben = self._ada, self._ben
        lobby, playing, finished, cancelled, resigned, deserted = games = [
            self._joined(seats=3),
            self._joined(pace="lockstep"),
            self._joined(rules={"maxTurns": 2}),
            self._joined(seats=4, bots=["easy"]),
            self._joined(seats=3, bots=["easy"], hints=False),
            self._joined(seats=3, bots=["easy"], turnSeconds=60),
        ]
        play_out(finished, [ada, ben])
        ada.post(cancelled, "leave")
        ben.post(resigned, "resign")
        while ada.view(deserted)["seats"][1]["status"] != "away":
            ada.play(deserted)
            self._world.advance(60)
        statuses = [ada.view(game)["status"] for game in (lobby, playing, finished, cancelled)]
        assert statuses == ["lobby", "playing", "finished", "cancelled"]
        return games

    def _found_a_group(self):
        ada, ben = self._ada, self._ben
        club = Club(ada, ben)
        result = club.enter({ada.id: 1, ben.id: 2}).ok["id"]
        club.play(ada, ben)
        running = club.start(ben, ada)
        ben.create(groupId=club.id)
        values = {
            "groupId": club.id,
            "memberId": ben.id,
            "resultId": result,
            "date": TODAY,
            "ownerId": ben.id,
        }
        return values | {"code": club.view()["inviteCode"], "members": [ada.id, ben.id], "gameId": running}

    def _joined(self, **settings):
        code = self._ada.create(**settings)["inviteCode"]
        self._codes.append(code)
        return self._ben.join(code)["id"]


def aim(case, values):
    """Point a random request at a real game or player."""
    body = case.body if isinstance(case.body, dict) else {}
    body.update(
        {
            name: values[name]
            for name in body.keys() & values.keys() & {"playerId", "ownerId", "members", "into", "token"}
        }
    )
    if "members" in values and isinstance(body.get("totals"), list):
        body["totals"] = [{"memberId": one, "total": len(body["totals"])} for one in values["members"]]
    case.path_parameters.update({name: values[name] for name in values.keys() & case.path_parameters.keys()})


def make_plausible(case, person):
    """Give a well-formed request a chance to succeed."""
    body = case.body if isinstance(case.body, dict) else {}
    for field, words in (("colors", COLORS), ("bots", get_args(BotName))):
        if field in body:
            body[field] = [words[len(text) % len(words)] for text in body[field]]
    if "reaction" in body:
        body["reaction"] = get_args(ReactionName)[len(body["reaction"]) % 8]
    if "pace" in body:
        body["pace"] = get_args(Pace)[len(body["pace"]) % 2]
    if "platform" in body and "pushToken" in body and "subscription" not in body:
        body["platform"] = "fcm"
    if "transferCode" in body:
        body["transferCode"] = person.transfer_code()
    if "credential" in body:
        # The fuzzer calls localhost.
        options = person.send("POST", "/v1/me/passkeys/options", None, {"host": "localhost"})
        if options.status == 200:
            body["credential"] = Authenticator().create(options.json)
    if "turn" in case.path_parameters:
        view = person.view(case.path_parameters["gameId"])
        turn = view.get("turn", {"number": 1, "roll": 1})
        case.path_parameters["turn"] = turn["number"]
        if "roll" in body:
            body["roll"] = turn["roll"]
        # Longer lists stay as they are, to meet `illegal_mark`.
        if "colors" in body and len(body["colors"]) <= 2:
            legal = {option["color"] for option in view["you"].get("decision", {}).get("options", ())}
            body["colors"] = [color for color in body["colors"] if color in legal]
