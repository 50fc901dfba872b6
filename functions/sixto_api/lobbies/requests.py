from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from sixto_core.games.game import Settings
from sixto_core.games.setting_up import settings_for
from sixto_core.rules import Pace
from sixto_core.rules.settings import (
    DEFAULT_POINTS,
    MAX_MARKS_BEFORE_TARGET,
    MAX_POINTS,
    MAX_SEATS,
    MAX_TURNS,
)
from sixto_core.services.seating.by_quick_match import MOST_SEATS, Speed
from sixto_core.times import DAY

from ..http.names import Name
from ..http.requests import AnyCase, EmptyIsLeftOut, Id, Request, Whole

Points = Annotated[int, Field(ge=-MAX_POINTS, le=MAX_POINTS), Whole]
PointsTable = Annotated[list[Points], Field(min_length=len(DEFAULT_POINTS), max_length=len(DEFAULT_POINTS))]
BotName = Literal["easy", "medium", "hard"]


class ChosenRules(Request):
    """The rules to change."""

    marks_before_target: Annotated[int, Field(ge=0, le=MAX_MARKS_BEFORE_TARGET), Whole] | None = None
    """The marks that a row needs before one in its target area. By default 4."""
    points: Annotated[PointsTable | None, EmptyIsLeftOut] = None
    """What a row or a column scores with 0 to 11 marks. `GET /v1/rules` has the default."""
    max_turns: Annotated[int, Field(ge=1, le=MAX_TURNS), Whole] | None = None
    """The game ends after this turn at the latest. By default 80, or 20 for one seat."""


def named_rules(rules: ChosenRules | None) -> dict[str, Any]:
    return rules.model_dump(exclude_none=True) if rules else {}


class Companion(Request):
    """A person who plays on your phone. Give one of the two fields."""

    name: Name | None = None
    """What the others see."""
    member_id: Id | None = None
    """In a group's game: a member, in whose row of the table the game then counts.

    A member who has an account can be a companion only if every person sits at your phone. Bots can join you.
    One who is banned or has a block with you is refused as a `stranger`. The game is not in their own lists
    or statistics, and they get no push, but they can take its result back.

    After a block or a ban the game goes on, and its rematch leaves them out. It also leaves them out once the
    group is deleted. If their account is merged, the seat belongs to the account that stays. Of two seats
    that have become one member's, the first counts."""

    @model_validator(mode="after")
    def _is_named_once(self) -> Self:
        if (self.name is None) == (self.member_id is None):
            raise ValueError("A companion has either a name or a memberId")
        return self


class NewGame(Request):
    """A game's settings, all optional."""

    seats: Annotated[int, Field(ge=1, le=MAX_SEATS), Whole] | None = None
    """With you, your companions, the invited and the bots. By default just those, or at least 2."""
    bots: Annotated[list[Annotated[BotName, AnyCase]], Field(max_length=MAX_SEATS - 1)] | None = None
    """A level for each bot. By default there are none."""
    invite: Annotated[list[Id], Field(max_length=MAX_SEATS - 1)] | None = None
    """The ids of the players to hold a seat for. You can invite your opponents, anybody from a running game
    or your last 50 games, and the members of your groups, unless they are banned. Each gets an entry in
    `invitations` and a push, and takes their seat by accepting or by joining with the code.

    You can invite one player three times in 24 hours. An open invitation does not count towards their limit
    of games. A game with invitations shows public names, and companions' names go through the same filter."""
    group_id: Id | None = None
    """Makes it a game of this group. It has no invite code: any member can take a seat with `accept`."""
    companions: Annotated[list[Companion], Field(max_length=MAX_SEATS - 1)] | None = None
    """People who play on your phone. They sit after you, and your token plays them. The game is then in
    `lockstep`, whatever `pace` says. None of you sees another seat's marks of a turn until all of you have
    decided it, so nobody can look for the others.

    You share one deadline, which starts again after each move by one of you. You time out, go away and take
    holidays together, and get one push. Each of you resigns separately, and the game stays in your list until
    it is over for all of you.

    A companion has a place in the result and a review, but no statistics. For you, the game counts as one
    with people. Leaving the lobby, a ban and deleting your account take your companions too, and a deletion
    erases their names."""
    pace: Annotated[Pace, AnyCase] | None = None
    """In `lockstep` a turn is rolled when all have decided the one before. In `run_ahead`, the default, it is
    rolled as soon as its dice are certain, so that people wait less."""
    turn_seconds: Annotated[int, Field(ge=60, le=365 * DAY), Whole] | None = None
    """How long a player has for each decision. By default two days. At most 14 days, or a year in a game with
    one account.

    Your time starts when you get something to decide, and starts again after each of your actions. If this is
    600 or more, you get one reminder when 80% of it is gone."""
    hints: bool | None = None
    """Whether players may ask for a hint. By default they may."""
    rules: ChosenRules | None = None
    """What is left out keeps its default, or in a group's game its house rule."""

    def invitees(self) -> list[str]:
        return list(dict.fromkeys(self.invite or ()))

    def settings(self) -> Settings:
        rules = named_rules(self.rules)
        brought = len(self.companions or ()), len(self.invitees())
        return settings_for(
            self.seats, self.bots or (), self.pace, self.turn_seconds, self.hints, rules, *brought
        )


class NewMatch(Request):
    """What kind of game to find."""

    seats: Annotated[int, Field(ge=2, le=MOST_SEATS), Whole] | None = None
    """By default 2."""
    speed: Annotated[Speed, AnyCase] | None = None
    """`live` has 60 seconds for a decision, and waits 30 seconds for people. `daily`, the default, has two
    days, and waits 12 hours."""
    bot: Annotated[BotName, AnyCase] | None = None
    """The level that takes the empty seats, if this request opens the lobby. By default `hard`."""
