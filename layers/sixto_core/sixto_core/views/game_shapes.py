"""The shapes of a game's view and its turns."""

from typing import NotRequired

from .shapes import Timestamp, TypedDict


class Rules(TypedDict):
    """The rules that a game keeps from its start."""

    marksBeforeTarget: int
    """The marks that a row needs before one in its target area, columns 9 to 11."""
    points: list[int]
    """What a row or a column scores with 0 to 11 marks."""
    maxTurns: int
    """The game ends after this turn at the latest."""


class Dice(TypedDict, total=False):
    """The number, 1 to 6, that each die shows. A die that has left the game is left out."""

    red: int
    orange: int
    yellow: int
    green: int
    blue: int
    purple: int


class Turn(TypedDict):
    """A turn and its current roll."""

    number: int
    """From 1."""
    activeSeat: int
    """The seat that has the dice."""
    roll: int
    """1, or 2 after the re-roll."""
    final: bool
    """False while the active player may still re-roll."""
    dice: Dice
    """The current roll."""


class Row(TypedDict):
    """One colour's twelve cells."""

    color: str
    """`red`, `orange`, `yellow`, `green`, `blue` or `purple`."""
    numbers: list[int]
    """The number in each cell, from column 0 to 11."""
    marked: list[int]
    """The marked columns, from left to right."""
    dead: NotRequired[bool]
    """True if no number could be marked in this row any more. A row whose die is out takes none either."""
    neverOpens: NotRequired[bool]
    """True if the row is not dead yet, but has too few cells left to open its target area."""


class Sheet(TypedDict):
    """A seat's six rows."""

    design: str
    """Names the layout of the numbers: `A` to `L`. More may come."""
    rows: list[Row]
    """From top to bottom."""


class Score(TypedDict):
    """A sheet's points."""

    rows: list[int]
    """For each of the 6 rows."""
    columns: list[int]
    """For each of the 12 columns."""
    total: int
    """The sum of all rows and columns."""


class Occupant(TypedDict):
    """Who has a seat."""

    seat: int
    """From 0. It may change in the lobby, and is fixed from the start of play."""
    playerId: NotRequired[str]
    """Left out for a bot, a companion and a deleted player."""
    name: NotRequired[str]
    """The name that they joined with. Left out for a deleted player, and at times with `hasAccount`."""
    bot: NotRequired[str]
    """For a bot only: `easy`, `medium` or `hard`. More may come."""
    companionOf: NotRequired[int]
    """For a companion: the seat of the player on whose phone they play."""
    hasAccount: NotRequired[bool]
    """True for a companion who is a member with an account, and otherwise left out. Their `name` is the one
    that they have in the group today, and looking it up adds two reads to each request. It is left out once
    they or you have left the group or they have deleted their account, and for a public link."""
    deleted: NotRequired[bool]
    """True if the player, or a companion's player, has deleted their account, and otherwise left out."""
    status: str
    """`playing`, `away` (the stand-in plays until they resume) or `resigned`. More may come."""
    declined: NotRequired[bool]
    """True if the seat resigned while it had `mayDecline`. Show neither a total nor "resigned" for it.
    Otherwise left out."""
    formerMember: NotRequired[bool]
    """Only in a group's list of games: true for somebody who has left the group. They have no name or id."""
    holidayUntil: NotRequired[Timestamp]
    """While the player is on holiday, in a game that waits for that: when it ends."""


class Reaction(TypedDict):
    """A word that a seat has sent to the others."""

    name: str
    """`hello`, `good_luck`, `nice`, `oops`, `lucky`, `thanks`, `well_played` or `again`. More may come."""
    turn: NotRequired[int]
    """The turn in which it was sent. Left out if that was after the end."""
    at: Timestamp
    """When it was sent."""


class Seat(Occupant):
    """A seat, as far as you may see it."""

    decidedThrough: int
    """The last turn that it has decided, but never past yours. 0 before the first."""
    sheet: NotRequired[Sheet]
    """Without the marks of turns that you or your companions have yet to decide, or in a quick match for
    three or four, any person. Left out in the lobby."""
    score: NotRequired[Score]
    """The points of `sheet`. Left out before play starts."""
    deadline: NotRequired[Timestamp]
    """For a seat in `waitingFor`: when the stand-in decides for it."""
    reaction: NotRequired[Reaction]
    """Its latest, of the turns that you have reached."""


class Option(TypedDict):
    """A die that you may mark, and what that would do."""

    color: str
    """`red`, `orange`, `yellow`, `green`, `blue` or `purple`."""
    column: int
    """The cell that it marks, from 0."""
    skips: int
    """How many cells it jumps over, which are lost."""
    closesRow: bool
    """True if it is the row's second mark in the target area, so that the die leaves the game."""
    lastInRow: NotRequired[bool]
    """True if, after this mark, no roll could mark anything more in the row."""
    scoreChange: int
    """For this mark alone. To preview several, count each row's and column's marks and look them up in
    `rules.points`."""


class BlockedDie(TypedDict):
    """A die in play that you cannot mark."""

    color: str
    """`red`, `orange`, `yellow`, `green`, `blue` or `purple`."""
    rule: str
    """`no_matching_cell` (its number is not to the right of the row's last mark) or `target_locked` (it is
    only in the target area, and the row has too few marks). More may come."""


class Decision(TypedDict):
    """What you have to decide now."""

    turn: int
    """For the path of the marks or the re-roll."""
    roll: int
    """For the body of the marks."""
    canReroll: bool
    """True if you may re-roll instead of marking."""
    deadline: Timestamp
    """When the stand-in decides for you.

    An outage costs nobody a turn. When the server was down, stopped or asleep for over three minutes, or
    under maintenance for any time, a grace period follows. It is as long as the outage was, and at most
    `turnSeconds`. A deadline or a lobby's expiry that falls in the outage or the grace period moves to the
    end of that period. The view shows the new time from when the old deadline, or its reminder, was due.

    A deadline gets one grace period: a later outage only stops it from running for that long. A quick match
    waits for people no longer than usual, and a daily game closes on time."""
    options: list[Option]
    """Mark any of these, or none."""
    blocked: NotRequired[list[BlockedDie]]
    """The other dice in play, and why each cannot be marked."""


class You(TypedDict):
    """The caller's part in the game."""

    seat: int
    """Your place in `seats`, or that of the companion whom you asked for with `seat`."""
    companions: NotRequired[list[int]]
    """The seats of your companions, if you have any."""
    nextSeat: NotRequired[int]
    """With companions, while one of you has a decision: the seat to hand the phone to. It may be `seat`."""
    decision: NotRequired[Decision]
    """Only while there is something for you to do."""
    timeoutsLeft: NotRequired[int]
    """Only after a timeout: how many more in a row make you `away`."""
    mayDecline: NotRequired[bool]
    """True until your first move in a game with others that is no quick match. Offer resigning as "Decline":
    the game will not count for you. Otherwise left out."""
    counted: NotRequired[bool]
    """False in a finished game that does not count for you, though it may for others. Otherwise left out."""
    rated: NotRequired[bool]
    """In a quick match that has started: whether you are rated against anybody."""
    unratedBecause: NotRequired[str]
    """If `rated` is false: `no_other_person`, `daily_limit` (you have been rated against these people
    three times in 24 hours), or `merged` (a merge of accounts has touched your seat). More may come."""
    inRematch: NotRequired[bool]
    """With `rematchId`: whether you have a seat in that game. Left out where an older game does not tell."""
    rematchLeavesOut: NotRequired[list[int]]
    """In a finished game with no rematch yet: the seats of the people that yours would leave out. It goes by
    what the game shows, your own blocks, and who has left its group. It does not tell of other players'
    blocks, bans or full lists. It can change without the `version`, and the `ETag` then changes."""
    mayRematch: NotRequired[bool]
    """In a finished game: whether to offer its rematch. False if nobody is left for one, you have left its
    group, it has started without you, or it is a daily game. It can change without the `version`. What you
    may not know, such as another player's block, can still get a rematch refused."""


class Fairness(TypedDict):
    """Proof that the dice were fixed before play."""

    commitment: str
    """The SHA-256 of the seed's 32 bytes, in hex."""
    seed: NotRequired[str]
    """In hex, once the game is finished. A die is `1 + n mod 6`, where `n` is the HMAC-SHA256 of
    `{turn}:{roll}:{color}` under the seed, as a big-endian integer. A daily game's is in its day."""


class Standing(TypedDict):
    """A seat's place in the result."""

    seat: int
    """The seat's number, from 0."""
    rank: int
    """From 1, and equals share one. Those who stayed rank by their totals. Below them come those who left,
    the last to leave first, and those who stopped together by their totals.

    You leave when you resign, or when you last became away if you are still away at the end, whichever is
    earlier."""
    total: int
    """Its final points."""
    left: NotRequired[str]
    """Only for a seat that left: `resigned`, or `away` at the end. More may come."""
    declined: NotRequired[bool]
    """As in `seats`."""
    ratingChange: NotRequired[int]
    """What a rated quick match did to this player's rating. It comes within about a minute of the end."""


class Result(TypedDict):
    """How a game ended. Only `ratingChange` and `ratingPending` change afterwards."""

    reason: str
    """`dice_removed` (three dice have left), `no_marks_left`, `turn_limit`, `resigned` (too few are left, or
    the last players stopped together) or `abandoned` (every person is away). More may come."""
    winners: list[int]
    """The winning seats: several on a tie. Nobody who left wins, and nobody wins an abandoned game."""
    ranking: list[Standing]
    """Every seat, the best first. Head-to-head records, ratings and a group's points follow it, except in an
    abandoned game. There, whoever resigned loses to those who had not yet left. Any other two have no result
    against each other, which is not a draw."""
    counted: NotRequired[bool]
    """False if the game counts for nobody, because too few people made a move. A companion is a person.
    Then show no cup."""
    ratingPending: NotRequired[bool]
    """True while a change of your rating is still to come, so read it again soon. Otherwise left out."""


class Mark(TypedDict):
    """A marked cell."""

    color: str
    """`red`, `orange`, `yellow`, `green`, `blue` or `purple`."""
    column: int
    """From 0."""
    closes: NotRequired[bool]
    """True if this mark closed its row, and otherwise left out."""


class PastDecision(TypedDict):
    """What a seat did in a turn."""

    seat: int
    """The seat's number, from 0."""
    marks: list[Mark]
    """Empty for a pass."""
    scoreChange: int
    """What these marks together did to its total."""
    decidedBy: str
    """`player`, `bot`, `stand_in` (their time ran out) or `automatic` (they had no choice). More may come."""


class PastTurn(TypedDict):
    """A turn, as far as you may see it."""

    number: int
    """From 1."""
    activeSeat: int
    """The seat that had the dice."""
    rolls: list[Dice]
    """Roll 1, and roll 2 if there was a re-roll."""
    removedDice: list[str]
    """The colours of the dice that leave at the end of this turn."""
    complete: bool
    """True when nothing will be added to this turn."""
    decisions: list[PastDecision]
    """Those made so far. Empty until you have made yours, or the game is finished. Only yours until your
    companions have made theirs, and in a quick match for three or four until every person has."""


class Invitee(TypedDict):
    """Somebody who was invited."""

    playerId: str
    """Their id."""
    name: str
    """Their public name."""


class GameView(TypedDict):
    """A game as you may see it: all that its screen needs."""

    id: str
    """For the paths under `/v1/games`."""
    status: str
    """`lobby`, `playing`, `finished` or `cancelled`. More may come."""
    version: int
    """Only grows. Drop a view whose version is below the one that you hold."""
    createdAt: NotRequired[Timestamp]
    """When the game was set up."""
    updatedAt: NotRequired[Timestamp]
    """When it last changed. Poll at about a tenth of the time since then, from 15 seconds to 2 minutes."""
    endedAt: NotRequired[Timestamp]
    """When it finished or was cancelled."""
    cancelReason: NotRequired[str]
    """Once it is cancelled: `host_left`, `expired` or `declined`. Left out where an older game does not
    tell. More may come."""
    hostSeat: int
    """The seat of whoever set the game up."""
    seatCount: int
    """All seats, with the bots' and, in the lobby, the empty ones."""
    inviteCode: NotRequired[str]
    """In the lobby only: the code that others join with."""
    inviteUrl: NotRequired[str]
    """In the lobby only: the link to share. It ends in `/join/{code}`, and can open your app."""
    expiresAt: NotRequired[Timestamp]
    """In the lobby only: when it is cancelled unless it has started, or when bots fill a quick match."""
    invited: NotRequired[list[Invitee]]
    """In the lobby only: those who have yet to answer their invitation."""
    declined: NotRequired[list[Invitee]]
    """In the lobby, and once it is cancelled: those who turned their invitation down."""
    matched: NotRequired[bool]
    """True for a quick match, which has no host and no invite code. Otherwise left out."""
    groupId: NotRequired[str]
    """For a group's game, which has no invite code. You may have left the group since, or it may be gone."""
    groupName: NotRequired[str]
    """With `groupId`: the group's name when the game was set up. It stays if the group is renamed or deleted,
    or you leave it. Watchers do not see it. An older game may lack it."""
    watchUrl: NotRequired[str]
    """While the game has a public link: anybody who has this can watch."""
    dealt: NotRequired[bool]
    """True if a round of the group seated you here. Otherwise left out."""
    daily: NotRequired[str]
    """For a daily game: its date, such as `2027-01-05`."""
    pace: str
    """`run_ahead` or `lockstep`. More may come."""
    turnSeconds: int
    """How long a player has for each decision."""
    hints: bool
    """Whether players may ask for a hint."""
    rules: Rules
    """This game's rules."""
    turn: NotRequired[Turn]
    """While playing: your first undecided turn, or the latest if you have decided them all."""
    removedDice: list[str]
    """The colours of the dice that have left the game."""
    waitingFor: list[int]
    """The seats that could act now and have not decided `turn`."""
    seats: list[Seat]
    """The seats that are taken: people in the order of joining, each with their companions, then bots."""
    you: You
    """Your seat, and your decision if you have one."""
    fairness: Fairness
    """For checking the dice."""
    result: NotRequired[Result]
    """Once the game is finished."""
    rematchId: NotRequired[str]
    """The id of the rematch, once somebody has started it."""
    rematchOf: NotRequired[str]
    """In a rematch: the id of the game that it follows."""
    turns: NotRequired[list[PastTurn]]
    """If you sent `after`: the turns since then, as the history gives them."""
