from typing import Annotated, Self

from pydantic import AwareDatetime, Field, model_validator

from sixto_core.games.game import Settings
from sixto_core.games.setting_up import LONGEST_WAIT, settings_for
from sixto_core.rules import Pace
from sixto_core.rules.settings import MAX_POINTS, MAX_SEATS
from sixto_core.services.groups.group import MAX_MEMBERS
from sixto_core.services.groups.owning import MAX_SEASONS

from ..http.names import Name
from ..http.requests import AnyCase, Id, Query, Request, Whole
from ..lobbies.requests import ChosenRules, named_rules

_MOST_POINTS = MAX_POINTS * (6 + 12)

PastTime = Annotated[AwareDatetime, Field(strict=False)]


class NewGroup(Request):
    """A group to found."""

    name: Name
    """What its members and whoever has its link see."""


class GroupChanges(Request):
    """What to change. What is left out stays."""

    name: Name | None = None
    """The group's new name."""
    owner_id: Id | None = None
    """The member to hand it over to. They need an account."""
    rules: ChosenRules | None = None
    """The house rules, in place of the earlier ones. Its games and rounds use them unless they name others.
    `{}` goes back to the defaults."""

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if self.name is None and self.owner_id is None and self.rules is None:
            raise ValueError("Send a name, an ownerId or rules")
        return self


class NewMember(Request):
    """Somebody who has no account."""

    name: Name
    """What the others see."""


class MemberChanges(Request):
    """A member's new name."""

    name: Name
    """What they are called in this group."""


class SameMember(Request):
    """Who a member really is."""

    into: Id
    """The `id` of the member who stays."""


class NewSeason(Request):
    """A season to start."""

    number: Annotated[int, Field(ge=1, le=MAX_SEASONS), Whole]
    """One more than `currentSeason`. That or a lower one changes nothing."""


class PaperTotal(Request):
    """What one member scored."""

    member_id: Id
    """The member's `id`."""
    total: Annotated[int, Field(ge=-_MOST_POINTS, le=_MOST_POINTS), Whole]
    """Their final points."""


class PaperGame(Request):
    """A game that was played on paper."""

    totals: Annotated[list[PaperTotal], Field(min_length=2, max_length=MAX_SEATS)]
    """One for each member who played. You need not be among them."""
    ended_at: PastTime | None = None
    """When it was played, by default now. It counts in the current season in any case."""


class Correction(Request):
    """What to correct in a paper result. What is left out stays."""

    totals: Annotated[list[PaperTotal], Field(min_length=1, max_length=MAX_SEATS)] | None = None
    """One for each line of the result that has a `memberId`."""
    ended_at: PastTime | None = None
    """When it was played."""

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if self.totals is None and self.ended_at is None:
            raise ValueError("Send totals, endedAt or both")
        return self


class NewRound(Request):
    """Who plays, and the settings of all its games."""

    members: Annotated[list[Id], Field(min_length=2, max_length=MAX_MEMBERS)]
    """Their ids. You need not be among them."""
    table_size: Annotated[int, Field(ge=2, le=MAX_SEATS), Whole] | None = None
    """The most people at one table. By default 4."""
    pace: Annotated[Pace, AnyCase] | None = None
    """As for a new game."""
    turn_seconds: Annotated[int, Field(ge=60, le=LONGEST_WAIT), Whole] | None = None
    """As for a new game."""
    hints: bool | None = None
    """As for a new game."""
    rules: ChosenRules | None = None
    """As for a new game."""

    def settings(self) -> Settings:
        rules = named_rules(self.rules)
        return settings_for(self.table_size or 4, (), self.pace, self.turn_seconds, self.hints, rules)


class GroupQuery(Query):
    season: Annotated[int, Field(ge=1)] | None = None
    """The season whose table to show. By default the current one."""
    running: Annotated[int, Field(ge=0)] | None = None
    """Makes a large group cheaper to read: `games` has every lobby, but only about this many of the newest
    running games. One that is left out is in the table within about a minute of its end."""


class ResultsQuery(Query):
    limit: Annotated[int, Field(ge=1, le=100)] = 20
    """The most results on a page."""
    cursor: str | None = None
    """The `nextCursor` of the page before."""
