import json
import os
import re
from datetime import datetime
from email.utils import parsedate_to_datetime

import pytest

from sixto_core.times import DAY
from sixto_local.process import running_server
from sixto_local.template import default_rate_limit
from tests.local.command import complaint, sixto
from tests.support.people import Person, over_http

pytestmark = pytest.mark.slow

LIMITED = f"--rate-limit={default_rate_limit()}"


class Samples:
    """What the command printed, and its account, signed in the printed way."""

    def __init__(self, url):
        done = sixto("demo", "--url", url, "--samples")
        assert done.returncode == 0, done.stderr
        self.text, self.send = done.stdout, over_http(url)
        self.ids = dict(re.findall(r"^  (\w[\w ]*?) +([0-9a-f]{24})  ", self.text, re.MULTILINE))
        self.calls = dict(re.findall(rf"curl '{url}(\S+)' .* -d '(.*)'", self.text))
        self.you = Person(self.send, self.call("/v1/sessions"))

    def call(self, path):
        return self.send("POST", path, json.loads(self.calls[path])).ok

    def advance(self, seconds):
        assert self.send("POST", "/_local/clock", {"advanceSeconds": seconds}).ok

    def seconds_until(self, words):
        told = datetime.fromisoformat(re.search(rf"{words} (\S+ \S+) UTC", self.text)[1] + "Z")
        return (told - parsedate_to_datetime(self.send("GET", "/v1/health").headers["date"])).total_seconds()

    def state(self, name):
        view = self.you.view(self.ids[name])
        if view["status"] != "playing":
            return view["result"]["reason"] if "result" in view else view["status"]
        if view["seats"][view["you"]["seat"]]["status"] == "away":
            return "away"
        return "your turn" if "decision" in view["you"] else "waiting"

    def check_ordinary_games(self):
        for name in ("lobby", "your turn", "waiting"):
            assert self.state(name) == name
        assert self.state("finished") in ("dice_removed", "no_marks_left", "turn_limit")
        assert self.state("group") == "your turn"
        assert self.you.view(self.ids["group"])["groupId"] in self.text


# Who rolls first differs between them.
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_each_game_is_in_its_state_for_as_long_as_the_command_says(seed):
    with running_server(LIMITED, f"--seed={seed}") as server:
        other = Person.sign_up(over_http(server.url), "Cy")
        before = other.create(seats=1, turnSeconds=300)
        samples = Samples(server.url)
        assert other.view(before["id"])["version"] == before["version"]
        assert "moved on by 120 seconds" in samples.text
        samples.check_ordinary_games()
        assert (samples.state("away"), samples.state("away later")) == ("away", "your turn")

        samples.advance(int(samples.seconds_until("at")) - 10)
        assert samples.state("away") == "away"
        samples.advance(11)
        assert samples.state("away") == "abandoned"

        samples.call("/_local/clock")
        assert samples.state("away later") == "away"
        samples.advance(13 * DAY)
        samples.check_ordinary_games()
        samples.advance(17 * DAY - 600)
        assert samples.state("away later") == "away"


def test_without_the_test_routes_it_says_when_the_player_will_be_away(tmp_path):
    public = os.environ | {"SIXTO_PUBLIC_URL": "https://dice.example"}
    with running_server(LIMITED, f"--data={tmp_path}", environment=public) as server:
        samples = Samples(server.url)
        assert "not away in any game yet" in samples.text
        assert "away" not in samples.ids
        samples.check_ordinary_games()
    with running_server(f"--data={tmp_path}") as server:
        samples.send = samples.you.transport = over_http(server.url)
        samples.advance(int(samples.seconds_until("away from")) - 10)
        assert samples.state("away later") == "your turn"
        samples.advance(11)
        assert samples.state("away later") == "away"


def test_samples_need_a_url():
    assert "--samples needs --url" in complaint("demo", "--samples")
