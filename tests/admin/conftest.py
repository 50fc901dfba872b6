import json
from typing import NamedTuple

import pytest

from sixto_local import cli
from sixto_local.admin import context, recovering, targets
from tests.support.world import START, World


class Outcome(NamedTuple):
    code: int
    out: str
    err: str


class Site:
    """A server on a data folder. It stops for each command, and starts again with the same people."""

    def __init__(self, folder, request):
        self.folder, self.world = folder, World(folder=folder)
        # After the world, or its logger would keep a stream that pytest closes.
        self._capsys = request.getfixturevalue("capsys")
        self.wall = START

    def run(self, *arguments):
        self.world.data_folder.close()
        self._capsys.readouterr()
        try:
            return Outcome(
                cli.main(["admin", "--data", str(self.folder), *arguments]), *self._capsys.readouterr()
            )
        finally:
            self.start()

    def json(self, *arguments):
        outcome = self.run(*arguments, "--json", "--yes")
        assert outcome.code == 0, outcome.err
        return json.loads(outcome.out)

    def start(self):
        self.world.__init__(folder=self.folder)


@pytest.fixture
def site(tmp_path, request, monkeypatch):
    site = Site(tmp_path / "data", request)
    monkeypatch.setattr(targets, "wall_clock", lambda: START)
    monkeypatch.setattr(recovering, "wall_clock", lambda: site.wall)
    monkeypatch.setattr(context, "PAGE", 5)
    yield site
    site.world.data_folder.close()


@pytest.fixture
def world(site):
    return site.world
