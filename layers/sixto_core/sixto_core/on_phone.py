"""The API's calls for a game that a phone plays by itself, in Pyodide.

Like a function on the server, it keeps nothing: it gets the saved game, and gives what to save.
"""

import json
from collections.abc import Mapping
from typing import Any

from .errors import Code, Refused, invalid
from .games import lobby, play, rematch
from .games.game import HOST, Game, Player, Seat
from .games.setting_up import MAX_NAME_LENGTH, settings_for
from .games.stored_form import FORMAT, pack, unpack
from .times import DAY
from .views.game import game_view
from .views.history import past_turns
from .views.lists import listed_game

PLAYER = "phone"

# A view's decision always has a deadline. Nothing here ever applies it.
_TURN_SECONDS = 36_500 * DAY
_RULES = {"marksBeforeTarget": "marks_before_target", "points": "points", "maxTurns": "max_turns"}

Json = Mapping[str, Any]


def answer(request: str) -> str:
    """From JSON to JSON.

    A request has the time `now`, and a `newId` and a `seed` for any game that it begins. A set-up has `name`
    and `body`. Any other has the `saved` game, the `path` below the game's own, its `query` and its `body`.
    The answer has a `status`, a `body`, and the games to `save`.
    """
    asked = json.loads(request)
    try:
        body, changed = _about_game(asked) if "saved" in asked else _set_up(asked)
    except Refused as refusal:
        status = Code[refusal.code.upper()].status
        problem = {"status": status, "code": refusal.code, "detail": refusal.detail, **refusal.facts}
        return json.dumps({"status": status, "body": problem, "save": []})
    return json.dumps({"status": 200, "body": body, "save": list(map(_saved, changed))})


def _set_up(asked: Json) -> tuple[object, list[Game]]:
    body = asked["body"]
    companions = [Seat(name=_name(one["name"])) for one in body.get("companions", ())]
    rules = {_RULES[name]: rule for name, rule in body.get("rules", {}).items()}
    bots, host = body.get("bots", ()), Player(PLAYER, _name(asked["name"]))
    seats = 1 + len(companions) + len(bots)
    settings = settings_for(
        seats, bots, body.get("pace"), _TURN_SECONDS, body.get("hints"), rules, len(companions)
    )
    seed = bytes.fromhex(asked["seed"])
    game = _next(lobby.set_up(asked["newId"], [host], settings, seed, asked["now"], {PLAYER: companions}))
    return game_view(game, HOST, ""), [game]


def _about_game(asked: Json) -> tuple[object, list[Game]]:
    before, query, body, now = _opened(asked["saved"]), asked["query"], asked.get("body", {}), asked["now"]
    seat = before.seat_of(PLAYER, int(query.get("seat", HOST)))
    match asked["path"]:
        case []:
            game = before
        case ["turns", turn, "marks"]:
            game = play.mark(before, seat, int(turn), body["roll"], body["colors"], now)
        case ["turns", turn, "reroll"]:
            game = play.reroll(before, seat, int(turn), now)
        case ["resign"]:
            game = (play.resign_party if query.get("party") == "true" else play.resign)(before, seat, now)
        case ["rematch"]:
            return _rematch(before, asked)
        case ["hint" | "review" as advice]:
            # Only here, so that a game can start before the coach is compiled.
            from .views.coach import hint_view, review_view

            is_hint = advice == "hint"
            return hint_view(play.sight_for_hint(before, seat)) if is_hint else review_view(before, seat), []
        case _:
            raise Refused(Code.NOT_FOUND, "A game on the phone has no such call.")
    changed = [] if game is before else [game := _next(game)]
    view = game_view(game, seat, "")
    if "after" in query:
        view["turns"] = past_turns(game, seat, int(query["after"]))
    return view, changed


def _rematch(game: Game, asked: Json) -> tuple[object, list[Game]]:
    rematch.require_finished(game)
    # The player may have deleted an earlier one.
    game = game._replace(rematch_id=None, rematch_seats=())
    host, seed = Player(PLAYER, game.seats[HOST].name or ""), bytes.fromhex(asked["seed"])
    following = _next(rematch.rematch_with(game, [host], asked["newId"], seed, asked["now"]))
    return game_view(following, HOST, ""), [_next(rematch.note_seats(game, following)), following]


def _name(typed: str) -> str:
    if not 0 < len(name := typed.strip()) <= MAX_NAME_LENGTH:
        raise invalid(("name", f"A name has 1 to {MAX_NAME_LENGTH} characters"))
    return name


def _next(game: Game) -> Game:
    return game._replace(version=game.version + 1)


def _saved(game: Game) -> Json:
    """The game to save, with its line in the list, which can then be shown without starting Python.

    So a new release shows the line as the last one made it, until the next move.
    """
    return {
        "format": FORMAT,
        "state": pack(game).hex(),
        "listed": listed_game(game, HOST),
        "rematchId": game.rematch_id,
    }


def _opened(saved: Json) -> Game:
    if saved["format"] > FORMAT:
        raise Refused(Code.TRY_AGAIN, "A newer release has saved this game. Load the page again.")
    return unpack(
        saved["listed"]["id"], saved["listed"]["version"], bytes.fromhex(saved["state"]), saved["format"]
    )
