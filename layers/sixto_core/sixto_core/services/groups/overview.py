"""A group as one of its members sees it."""

from typing import NamedTuple

from sixto_core.games import lobby
from sixto_core.games.game import HOST, Game, Player
from sixto_core.games.game_kinds import IN_A_GROUP
from sixto_core.services.backend import Backend
from sixto_core.services.daily import days, totals
from sixto_core.services.seating.admission import in_the_way
from sixto_core.store.items import HasTime

from . import companions, games, results, saving, seasons
from .group import Group
from .scoring import Row, Season, ranked


class Overview(NamedTuple):
    group: Group
    names: dict[int, Player]
    season: int
    table: list[tuple[int, Player, Row]]
    """With the ranks, the best first."""
    champions: list[Player]
    """Of the season before."""
    former_champions: int
    games: list[Game]
    more_games: int
    joinable: set[str]
    """The ids of the lobbies in which the member could take a seat."""


def overview(
    backend: Backend, group: Group, player_id: str, season: int, has_time: HasTime, running: int | None = None
) -> Overview:
    """The group with all its games, or with its lobbies and that many `running` games."""
    read, more = (None, 0) if running is None else games.latest(backend, group.id, running)
    unfinished = results.settle(backend, group, has_time, read)
    unfinished.sort(key=lambda game: (-game.created_at, game.id))
    names, (before, shown) = saving.named(backend, group), seasons.shown(backend, group, season - 1, season)
    if season == group.season:
        shown = shown._replace(rows={number: shown.rows.get(number, Row()) for number in names})
    champions = [number for rank, number in _ranks(before) if rank == 1]
    return Overview(
        group,
        names,
        season,
        [(rank, names[number], shown.rows[number]) for rank, number in _ranks(shown) if number in names],
        [names[number] for number in champions if number in names],
        sum(number not in names for number in champions),
        [companions.named(group, names, game) for game in unfinished],
        more,
        _joinable(backend, group, unfinished, player_id),
    )


def daily_ranking(backend: Backend, group: Group, date: str) -> list[tuple[int, Player, int]]:
    """The members who have played that date's daily game to its end, with their ranks and totals."""
    names = saving.named(backend, group)
    numbers = {one.id: one.number for one in group.members if one.has_account and one.number in names}
    played = {
        numbers[player_id]: total
        for player_id, stored in days.games_on(backend, date, *numbers).items()
        if (total := totals.total_of(stored.game)) is not None
    }
    return [(rank, names[number], played[number]) for rank, number in ranked(played)]


def _ranks(season: Season) -> list[tuple[int, int]]:
    return ranked({number: row.points for number, row in season.rows.items()})


def _joinable(backend: Backend, group: Group, unfinished: list[Game], player_id: str) -> set[str]:
    lobbies = [
        game
        for game in unfinished
        if game.status == "lobby"
        and player_id not in game.people
        and lobby.has_seat_for(game, player_id)
        and not group.seats_as_companion(game, player_id)
    ]
    hosts = list({game.people[HOST] for game in lobbies})
    unfit = in_the_way(backend, IN_A_GROUP, player_id, hosts) if hosts else set()
    return {game.id for game in lobbies if game.people[HOST] not in unfit}
