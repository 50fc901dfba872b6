"""Counting players and games, in one scan."""

from collections import Counter, defaultdict

from sixto_core.games.activity import DAYS_KEPT, days_moved
from sixto_core.games.game import Game
from sixto_core.games.game_kinds import QUICK_MATCH
from sixto_core.games.stakes import account_seats
from sixto_core.services.accounts.players import PLAYER, Profile
from sixto_core.services.games.saving import GAME, open_game
from sixto_core.store.database import key_of
from sixto_core.store.items import Item
from sixto_core.times import date_of, day_of

from ..trouble import Trouble
from .context import Admin
from .terminal import Report


def stats(admin: Admin, days: int) -> Report:
    if not 1 <= days <= DAYS_KEPT:
        raise Trouble(f"--days must be 1 to {DAYS_KEPT}, which is as far as games remember who moved when")
    today = day_of(admin.backend.now())
    counts = _Counts(range(today - days + 1, today + 1))
    for found in admin.scan((PLAYER, GAME), _open):
        if isinstance(found, Game):
            counts.add_game(found)
        elif found:
            counts.add_player(found)
    return Report(counts.facts())


def _open(item: Item) -> Game | Profile | None:
    return open_game(item).game if key_of(item).kind is GAME else Profile.of(item)


class _Counts:
    def __init__(self, days: range) -> None:
        self._days = days
        self._new_players: Counter[int | None] = Counter()
        self._signed_up: dict[str, int] = {}
        self._active: defaultdict[int, set[str]] = defaultdict(set)
        self._new_games: Counter[int] = Counter()
        self._outcomes: Counter[tuple[str, str]] = Counter()
        self._matches = dict.fromkeys(("foundAPerson", "onlyBots", "givenUp", "waiting"), 0)

    def add_player(self, player: Profile) -> None:
        day = None if player.created_at is None else day_of(player.created_at)
        self._new_players[day] += 1
        if day is not None and day in self._days:
            self._signed_up[player.id] = day

    def add_game(self, game: Game) -> None:
        self._new_games[day_of(game.created_at)] += 1
        self._outcomes[game.status, (game.table and game.table.record.reason) or ""] += 1
        if game.kind is QUICK_MATCH and day_of(game.created_at) in self._days:
            self._matches[_how_matched(game)] += 1
        for seat in game.seats:
            for day in days_moved(game, seat):
                if seat.player_id and day in self._days:
                    self._active[day].add(seat.player_id)

    def facts(self) -> dict[str, object]:
        return {
            "players": self._new_players.total(),
            "playersWithoutCreationDate": self._new_players[None],
            "playersActiveInTheseDays": len(set().union(*self._active.values())),
            "games": self._outcomes.total(),
            "days": [
                {
                    "day": date_of(day),
                    "newPlayers": self._new_players[day],
                    "activePlayers": len(self._active[day]),
                    "newGames": self._new_games[day],
                }
                for day in self._days
            ],
            "gamesByStatus": [
                {"status": status, "reason": reason or None, "games": count}
                for (status, reason), count in sorted(self._outcomes.items())
            ],
            "quickMatchesInTheseDays": [self._matches],
            "newPlayersWhoCameBack": [self._came_back(after) for after in (1, 7)],
        }

    def _came_back(self, after: int) -> dict[str, int]:
        """Of those who signed up long enough ago, how many have moved that many days later, or more."""
        last_moved = {player: day for day in self._days for player in self._active[day]}
        due = {player: day + after for player, day in self._signed_up.items() if day + after in self._days}
        came_back = sum(last_moved.get(player, 0) >= day for player, day in due.items())
        return {"afterDays": after, "newPlayers": len(due), "cameBack": came_back}


def _how_matched(game: Game) -> str:
    if game.table is None:
        return "waiting" if game.status == "lobby" else "givenUp"
    return "foundAPerson" if len(account_seats(game)) > 1 else "onlyBots"
