"""Moving house: from a data folder to a stack, and back."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from sixto_local.demo.phone import Phone
from sixto_local.process import running_server

from .checks import expect
from .games import GameInPlay, play_on, start_a_game
from .stacks import Stack, admin

# A restore moves these on purpose.
_MOVED = ("version", "deadline")


def move_there_and_back(stack: Stack, arch: str, scratch: Path) -> None:
    file, old, new = (str(scratch / name) for name in ("sixto.jsonl.gz", "old-home", "new-home"))
    with running_server(f"--data={old}") as server:
        games = [start_a_game(server.url, bots) for bots in ([], ["hard"])]
        answers = _answers(games)
        admin("--data", old, "backup", file)

    stack.deploy(arch, "Maintenance=true")
    stack.admin("restore", file, "--replace", "--yes")
    stack.deploy(arch, "Maintenance=false")
    answers = _arrive(games, stack.url, answers, play_on_with=games[0])

    stack.admin("backup", file, "--yes")
    admin("--data", new, "restore", file, "--yes")
    with running_server(f"--data={new}") as server:
        _arrive(games, server.url, answers, play_on_with=games[1])


def _arrive(games: Sequence[GameInPlay], url: str, before: Any, play_on_with: GameInPlay) -> Any:
    for game in games:
        for phone in game.phones:
            phone.url = url
    expect(_answers(games) == before, f"the answers at {url} are not those from before the move")
    play_on(play_on_with._replace(view=play_on_with.phones[0].call("GET", play_on_with.path)))
    return _answers(games)


def _answers(games: Sequence[GameInPlay]) -> Any:
    return [_asked(phone, game) for game in games for phone in game.phones]


def _asked(phone: Phone, game: GameInPlay) -> Any:
    paths = ("/v1/me", "/v1/games", "/v1/games?status=finished", game.path, f"{game.path}/turns")
    return _unmoved([phone.call("GET", path) for path in paths])


def _unmoved(answer: Any) -> Any:
    if isinstance(answer, dict):
        return {name: _unmoved(value) for name, value in answer.items() if name not in _MOVED}
    return list(map(_unmoved, answer)) if isinstance(answer, list) else answer
