"""Giving a merged player's place in a game to their heir."""

from .activity import days_moved
from .forgetting import forget
from .game import HOST, Game, Player


def hand_over(
    game: Game, other_id: str, heir: Player, now: float, *, is_rated: bool, is_blocked: bool
) -> Game:
    """`is_rated` says that the heir has got the other's rating, and `is_blocked` that a lobby shuns them."""
    theirs, own = game.find_seat(other_id), game.find_seat(heir.id)
    is_barred = game.mark_of(heir.id) in game.barred and theirs != HOST
    if game.status == "lobby" and own is None and (is_blocked or is_barred):
        return forget(game, other_id, now)
    if theirs is None:
        return _with_invitation(game, other_id, heir, now)
    if own is not None:
        gone = heir.id if _claim(game, theirs) > _claim(game, own) else other_id
        # Without its number, a group cannot take the seat that leaves for the heir's as well.
        seat = game.seat_of(gone)
        game = forget(game.with_seat(seat, game.seats[seat]._replace(member=None)), gone, now)
    if (theirs := game.find_seat(other_id)) is not None:
        game = game.with_seat(theirs, game.seats[theirs]._replace(player_id=heir.id, name=heir.name))
        game = _without_invitation(_with_marks(game, other_id, heir.id), heir.id).without_decline_of(heir.id)
    return game if is_rated and own is None else unrated_for(game, heir.id)


def unrated_for(game: Game, player_id: str) -> Game:
    seat = game.find_seat(player_id)
    if seat is None or not game.kind.is_rated or game.rating_changes is not None:
        return game
    return game.with_seat(seat, game.seats[seat]._replace(is_unrated=True))


def _claim(game: Game, seat: int) -> tuple[object, ...]:
    """Of two seats, the one with the greater claim stays: the host's, or one that plays and moved last."""
    if game.table is None:
        return (seat == HOST and game.kind.has_host,)
    sitting = game.seats[seat]
    last_turn = max(map(game.table.last_own_turn, game.party(seat)))
    return not game.has_resigned(seat), not sitting.is_away, days_moved(game, sitting)[-1:], last_turn


def _with_invitation(game: Game, other_id: str, heir: Player, now: float) -> Game:
    if not game.invites(other_id) or game.invites(heir.id):
        return forget(game, other_id, now)
    if heir.id in game.people:
        return _without_invitation(game, other_id)
    invited = tuple(heir if one.id == other_id else one for one in game.invited)
    return _with_marks(game, other_id, heir.id).without_decline_of(heir.id)._replace(invited=invited)


def _without_invitation(game: Game, player_id: str) -> Game:
    """Free the seat that is held for somebody who has taken one that was meant for another."""
    return game._replace(invited=tuple(one for one in game.invited if one.id != player_id))


def _with_marks(game: Game, other_id: str, heir_id: str) -> Game:
    old, new = game.mark_of(other_id), game.mark_of(heir_id)
    link = game.link._replace(maker=new) if game.link and game.link.maker == old else game.link
    return game._replace(asked=tuple(new if mark == old else mark for mark in game.asked), link=link)
