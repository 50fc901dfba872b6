"""Opening a frozen sample."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.support.world import World


def open_sample(name, folder):
    """A world on the sample's data, and what its phones knew. Close the world's data folder after use."""
    sample = Path(__file__).with_name(name)
    with closing(sqlite3.connect(folder / "sixto.sqlite3")) as database:
        database.executescript((sample / "data.sql").read_text("utf-8"))
    known = json.loads((sample / "known.json").read_text(), object_hook=_corrected)
    # The first sample has one player's answers.
    if "token" in known:
        known["answers"] = {known["token"]: known["answers"]}
    for answers in known["answers"].values():
        _close_seasons(answers)
        _link_to_the_daily_game(answers)
    return World(folder=folder), known


def _corrected(part):
    """The releases named winners of an abandoned game, and began their advice with any die."""
    if "advice" in part:
        return part | {"advice": sorted(part["advice"], key=lambda one: not _is_about(part["bot"], one))}
    return part | {"winners": []} if part.get("reason") == "abandoned" else part


def _close_seasons(answers):
    """The releases let others than the owner take back a result of a closed season."""
    for path, group in answers.items():
        if "ownerId" in group and group["ownerId"] != answers["/v1/me"]["id"]:
            for result in answers.get(f"{path}/results", {}).get("results", ()):
                result["mayDelete"] &= result["season"] == group["currentSeason"]


def _is_about(choice, reason):
    return reason["code"] == "ends_game" or reason.get("color") in choice["colors"]


def _link_to_the_daily_game(answers):
    for answer in answers.values():
        if "shareText" in answer:
            answer["shareText"] = answer["shareText"].removesuffix("/#/daily") + "/#/daily"
