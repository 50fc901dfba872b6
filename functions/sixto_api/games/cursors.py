"""Cursors: the place of a page's last game. They grant nothing, so they are not signed."""

import base64
import re

from sixto_core.games.game import Game
from sixto_core.store.codes import ID_LENGTH

from ..http.problems import invalid

_NO_DEADLINE = 10**11 - 1
_END_OF_TIME = 10**14 - 1
_PLACES = {"active": r"[0-9]{11}#[0-9]{14}", "finished": r"[0-9]{14}"}


def active_place(game: Game, seat: int) -> str:
    """Sorts the games that wait for the seat first, by deadline, and the others by their last change."""
    deadline = game.seats[seat].deadline
    age = 0 if deadline else _END_OF_TIME - round(game.updated_at * 1000)
    return f"{deadline or _NO_DEADLINE:011d}#{age:014d}#{game.id}"


def cursor_at(place: str) -> str:
    return base64.urlsafe_b64encode(place.encode()).decode().rstrip("=")


def place_of(cursor: str, status: str) -> str:
    try:
        place = base64.urlsafe_b64decode(cursor + "==").decode()
    except ValueError:
        place = ""
    if not re.fullmatch(f"{_PLACES[status]}#[0-9a-f]{{{ID_LENGTH}}}", place):
        raise invalid(("cursor", f"This is no nextCursor of the {status} list. Leave it out to begin again"))
    return place
