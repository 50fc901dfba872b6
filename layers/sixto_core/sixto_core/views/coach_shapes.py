"""The shapes of hints and reviews."""

from typing import NotRequired

from .game_shapes import Option
from .shapes import TypedDict


class Reason(TypedDict):
    """A fact that speaks for the best choice. It is true of the position, so it serves a hint and a review.

    A reason about one die has `color`, `number`, `skips`, `scoreChange`, `rowMarks` and `turnsLeft`.
    """

    code: str
    """More may come: for a code that you do not know, show only `points`.

    Mark this die:
    `free_mark` (it skips no cell, and its row goes on);
    `worth_the_skip` (it skips `skips` cells, at least one, and still gains, and its row goes on);
    `last_in_row` (nothing more can be marked in its row, which stays open, but waiting gains no more);
    `closes_while_ahead` (it closes its row while you are ahead; with `lead`, `ownTotal`, `rivalTotal` and
    `rivalSeat`);
    `shuts_out_rival` (it closes its row, in which `rivalSeat` still has room);
    `closes_row` (it closes its row. So would any later mark there, so waiting gives the row no more marks).

    Leave this die:
    `skips_too_many` (it skips `skips` cells, at least one, with about `turnsLeft` turns to go, at least one);
    `ends_row_early` (nothing more could be marked in its row, with about `turnsLeft` turns to go, at least
    one);
    `closes_while_behind` (it closes its row while you are behind; with the facts of `closes_while_ahead`);
    `lone_mark` (it would be the only mark in its column, which loses points);
    `loses_points` (by itself it lowers your total now, by `scoreChange`);
    `better_left` (none of these, but the hard bot expects no gain from it).

    Re-roll:
    `poor_roll` (the dice give you less than an average roll);
    `suits_rival` (they give `rivalSeat` more than an average roll, and help them more than you);
    `last_chance` (this is the last turn, and these dice bring you to `total` while a rival can reach
    `toBeat`, which is more).

    Keep the dice:
    `good_roll` (they give you at least as much as an average roll);
    `poor_for_rival` (they give `rivalSeat` less than an average roll, so a re-roll would help them more
    than you).

    The end of the game:
    `ends_game` (with the best marks, or in `follows` with that choice's, the game ends and you win: you have
    `total`, and no rival can get past `toBeat`);
    `loses_game` (your marks, or in a hint the marks that close a row, end the game with `total` while a rival
    can reach `toBeat`, which is more);
    `avoids_loss` (only in `follows`: that choice does not do what your marks in the game did, which ended it
    with `total` while a rival could reach `toBeat`);
    `scores_more` and `scores_less` (only in `follows` and `ignores`: that choice ends the game with `total`,
    and your marks in the game ended it with `totalInGame`)."""
    points: float
    """About how many points of the final lead hang on this, to one decimal: what following it gains, and
    ignoring it costs. Never negative. It may be 0 for a close call, and for the reasons with a `total`, which
    are about the result."""
    color: NotRequired[str]
    """The die that it is about."""
    number: NotRequired[int]
    """What that die shows."""
    skips: NotRequired[int]
    """How many cells its mark jumps over."""
    scoreChange: NotRequired[int]
    """What its mark alone adds to the total at once."""
    rowMarks: NotRequired[int]
    """The marks that its row has before this turn."""
    turnsLeft: NotRequired[int]
    """About how many more turns the die will be rolled, unless you close its row. An estimate, from 0 to
    20."""
    lead: NotRequired[int]
    """Your total less that of `rivalSeat`, before this turn. Negative if you are behind."""
    ownTotal: NotRequired[int]
    """Your total before this turn. Name it with `lead`, since a sheet that shows new marks has another."""
    rivalTotal: NotRequired[int]
    """The total of `rivalSeat` before this turn, as far as they have played."""
    rivalSeat: NotRequired[int]
    """The rival that it is about."""
    total: NotRequired[int]
    """Your total at the end of the game."""
    totalInGame: NotRequired[int]
    """The total that you really ended with."""
    toBeat: NotRequired[int]
    """The highest total that a rival can reach with these dice."""
    estimated: NotRequired[bool]
    """True if `toBeat` is an estimate, because a rival has earlier turns to decide. Only in a hint."""


class Hint(TypedDict):
    """What the hard bot would do in your place, and why."""

    turn: int
    """The turn that it is for."""
    roll: int
    """The roll that it is for."""
    reroll: bool
    """True if it would re-roll."""
    colors: list[str]
    """The dice that it would mark. Empty for a pass and for a re-roll."""
    cells: list[Option]
    """The cells that those dice mark."""
    reasons: list[Reason]
    """At least one, and the first is about this choice. The order is `ends_game`, why it marks its dice,
    `loses_game`, and then why it leaves a die or keeps the roll. In each part the weightiest is first."""


class Choice(TypedDict):
    """What to do with a roll."""

    reroll: bool
    """True to re-roll. There are then no colours."""
    colors: list[str]
    """The dice to mark. None is a pass."""
    cells: list[Option]
    """The cells that those dice mark."""


class GradedChoice(TypedDict):
    """Something that you could have done with a roll."""

    reroll: bool
    """True to re-roll. There are then no colours."""
    colors: list[str]
    """The dice to mark, in the order of `options`. None is a pass."""
    cost: float
    """The `cost` that the decision would have had."""
    grade: str
    """The `grade` that it would have had."""
    comparison: str
    """Against what you did in the game: `same`, `better`, `level` (within a point) or `worse`. More may come.
    Throwing a win away or ending the game behind is `worse` than not doing so, even at a lower cost."""
    follows: list[int]
    """What it does right, as indexes into `choiceReasons`: its good marks, and the faults of your own choice
    that it avoids. What it changes or what ends the game comes first, so the first says why it is
    `better`. There may be none, as for a re-roll that only beats a poor pass."""
    ignores: list[int]
    """What it does wrong, likewise. The first says why it is `worse`. Each die that it marks is in one of
    the two lists, however little hangs on it."""


class ReviewedDecision(TypedDict):
    """A decision of your own, beside the hard bot's."""

    turn: int
    """From 1."""
    roll: int
    """1, or 2 after the re-roll."""
    yours: Choice
    """What you did."""
    bot: Choice
    """What the hard bot would have done, with all sheets as they stood after the turn before."""
    cost: float
    """The points by which your choice lowered your expected final lead, or alone your expected total, against
    the bot's. To one decimal, never negative, and 0 where the two agree."""
    grade: str
    """`best` (the bot's choice), `good`, `slip` (from a cost of 3 points), `mistake` (from 10) or `blunder`
    (from 20). More may come. With another points table, these steps grow or shrink with what a mark is worth.
    Whatever it costs, throwing away a certain win is a `blunder`, and ending the game while behind at least a
    `mistake`."""
    reasons: list[Reason]
    """Why the bot's choice was better than yours: what ends the game first, and then the weightiest. At least
    one if `cost` is 2 or more, and none if the two agree. A reason to mark a die means that you left it, and
    so on. If the bot would have re-rolled, those about a die compare with the best marks for this roll."""
    advice: list[Reason]
    """The `reasons` that a hint would have given, whatever you chose."""
    canReroll: bool
    """True if you could have re-rolled."""
    options: list[Option]
    """The dice that you could have marked."""
    choices: list[GradedChoice]
    """All that you could have done: each set of `options`, and the re-roll. Look a second try up here."""
    choiceReasons: list[Reason]
    """The reasons that `choices` point to, in no order."""


class Chances(TypedDict):
    """How the game stood after a turn."""

    turn: int
    """From 1."""
    seats: list[float]
    """By seat, the chance to win if all play well from here, from 0 to 1. Those who tie share a win."""


class Review(TypedDict):
    """Your game, decision by decision."""

    turns: list[ReviewedDecision]
    """In order, without automatic passes and the stand-in's moves. A turn that you re-rolled has two. A
    game's record does not say who re-rolled. So where the stand-in may have done it, a re-roll counts as
    yours only if the stand-in would have kept the dice."""
    agreed: int
    """How many of these the bot would have decided as you did."""
    lost: float
    """The sum of their costs."""
    luck: float
    """The points that the dice gave you beyond average rolls, less what they gave your strongest rival in
    each turn. It is negative for bad luck. Keeping poor dice is a cost and not bad luck, so a first roll
    counts as no worse than a re-roll for whoever had the dice. If you resigned, your luck stops there."""
    chances: NotRequired[list[Chances]]
    """For each turn that everybody decided, so there may be none. If the game was played to its end, the last
    is its result. Empty unless the points table rises evenly, as the default one does after the first mark.
    Left out for a game alone."""
