"""Watching a game from no seat: by its one public link, or as a member of its group."""

import hmac

from sixto_core import spelling
from sixto_core.errors import Code, Refused
from sixto_core.games.game import Game, Link, Player
from sixto_core.services.backend import Backend
from sixto_core.services.games import saving
from sixto_core.services.people.public_names import in_public
from sixto_core.store import codes

_SECRET_LENGTH = 12


def share(game: Game, seat: int, now: float) -> Game:
    if game.closes_at and now < game.closes_at:
        raise Refused(Code.DAY_NOT_CLOSED, "A daily game can be shared once its date has closed everywhere.")
    maker = game.mark_of(game.account(seat).player_id or "")
    return game if game.link else game._replace(link=Link(codes.new_code(_SECRET_LENGTH), maker))


def stop_sharing(game: Game, seat: int, now: float) -> Game:
    return game._replace(link=None) if game.link else game


def by_link(backend: Backend, typed_code: str) -> Game:
    """The game that a link opens, under public names, since anybody may have the link."""
    code = spelling.read_code(typed_code, spelling.SPELLED_ID_LENGTH + _SECRET_LENGTH) or ""
    game_id = spelling.id_spelled(code[:-_SECRET_LENGTH])
    stored = saving.find(backend, game_id) if code and codes.is_id(game_id) else None
    link = stored and stored.game.link
    if not (stored and link and hmac.compare_digest(link.secret, code[-_SECRET_LENGTH:])):
        raise Refused(Code.NOT_FOUND, "No game has this link. Its players may have withdrawn it.")
    game = saving.catch_up(backend, stored)
    for number, seat in enumerate(game.seats):
        if seat.name and not seat.bot:
            person = Player(seat.player_id or f"{game.id}/{number}", seat.name)
            game = game.with_seat(number, seat._replace(name=in_public(backend, person).name))
    return game


def in_group(backend: Backend, group_id: str, game_id: str) -> Game:
    stored = saving.find(backend, game_id) if codes.is_id(game_id) else None
    if stored is None or stored.game.group_id != group_id:
        raise Refused(Code.NOT_FOUND, "The group has no game with this id.")
    return saving.catch_up(backend, stored)
