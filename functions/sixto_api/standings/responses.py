from typing import NotRequired

from sixto_core.views.shapes import Timestamp, TypedDict


class GameStats(TypedDict):
    """A player's finished games of one kind."""

    played: int
    """Those that count for them: quick matches, and games in which they made a move."""
    won: int
    """Those with a first place, shared or not. A game alone is never won."""
    left: int
    """Those that they resigned or ended away. These are never won."""
    best: NotRequired[int]
    """The highest total in a game that was played to its end under the default rules, if there is one."""
    average: NotRequired[float]
    """The mean total in those games, to one decimal."""


class Stats(TypedDict):
    """A player's finished games."""

    withPeople: GameStats
    """With a second person."""
    withBots: GameStats
    """With bots only."""
    alone: GameStats
    """With one seat."""
    daily: NotRequired[GameStats]
    """Daily games, which are not under `alone`."""


class ToLeaderboard(TypedDict):
    """What you still need to be on the leaderboard. Both are 0 when you have it all."""

    games: int
    """Rated games that reach turn 5. At least 1 if you have had none for 30 days."""
    rivals: int
    """Different opponents who are not provisional."""


class Rating(TypedDict):
    """How strong a player is in quick matches."""

    value: int
    """It starts at 1500. A win between equals is worth about 11. Only quick matches with at least two people
    are rated, and only among those people.

    Who is rated against whom is fixed when the second of two takes their seat. The same two are paired at
    most three times in 24 hours, and leaving the lobby gives that time back. The rest of their table is still
    rated.

    In an abandoned game, two people are rated against each other only if one resigned while the other was
    still there. If a game ends before turn 5, whoever left first loses, and nobody gains. Such a game counts
    towards neither `games` nor the leaderboard.

    Wins over provisional players lift nobody above 1600. If an opponent has deleted their account, you are
    rated as if you had played a newcomer, so your win still counts."""
    games: int
    """The rated games that reached turn 5."""
    provisional: bool
    """True below 10 games."""
    toLeaderboard: NotRequired[ToLeaderboard]
    """Only in your own profile."""


class Versus(TypedDict):
    """How you stand against a player."""

    lastPlayedAt: Timestamp
    """When your latest game together ended."""
    played: int
    """Your finished games together, without abandoned ones in which neither beat the other."""
    won: int
    """Those in which you came before them."""
    lost: int
    """Those in which they came before you."""


class Profile(TypedDict):
    """What any player may know of another."""

    id: str
    """The player's id."""
    name: str
    """Their public name."""
    stats: Stats
    """Their record. A game counts within about a minute of its end."""
    rating: Rating
    """Their rating."""
    versus: NotRequired[Versus]
    """Only if you have finished a game with them."""
    counting: NotRequired[bool]
    """True while an older account's earlier games are still being counted. Otherwise left out."""


class RankedPlayer(TypedDict):
    """A line of the leaderboard."""

    rank: int
    """From 1. Equal ratings share one."""
    id: str
    """For their profile."""
    name: str
    """Their public name."""
    rating: int
    """Their rating's value."""
    games: int
    """Their rated games."""


class Leaderboard(TypedDict):
    """The best players."""

    players: list[RankedPlayer]
    """At most 100, the best first."""
