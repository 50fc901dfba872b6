"""The shapes of a player's lists of games."""

from typing import NotRequired

from .game_shapes import GameView, Invitee, Occupant, Result, Rules
from .shapes import Timestamp, TypedDict


class ListedSeat(Occupant):
    """A seat in the list of games."""

    total: NotRequired[int]
    """Its points, as far as you may see. Left out before play starts."""


class ListedGame(TypedDict):
    """A game in the list."""

    id: str
    """For the paths under `/v1/games`."""
    status: str
    """`lobby`, `playing`, `finished` (also when you have resigned) or `cancelled`. More may come."""
    version: int
    """As in the game's view."""
    updatedAt: Timestamp
    """When it last changed."""
    expiresAt: NotRequired[Timestamp]
    """In the lobby only: as in the game's view."""
    endedAt: NotRequired[Timestamp]
    """When it finished or was cancelled, or when you resigned."""
    cancelReason: NotRequired[str]
    """As in the game's view."""
    groupId: NotRequired[str]
    """As in the game's view."""
    groupName: NotRequired[str]
    """As in the game's view."""
    rematchOf: NotRequired[str]
    """As in the game's view."""
    invited: NotRequired[list[Invitee]]
    """As in the game's view."""
    rated: NotRequired[bool]
    """As `you.rated` in the game's view."""
    matched: NotRequired[bool]
    """As in the game's view."""
    seatCount: int
    """All seats, with the bots' and, in the lobby, the empty ones."""
    yourSeat: int
    """Your place in `seats`."""
    yourStatus: NotRequired[str]
    """`playing`, `away` or `resigned`, for you and your companions together. It is `resigned` only once all
    of you have, so show this and not your seat's `status`. More may come."""
    yourTurn: bool
    """True if you or one of your companions has something to decide."""
    deadline: NotRequired[Timestamp]
    """With `yourTurn`: when the stand-in decides for you."""
    timeoutsLeft: NotRequired[int]
    """Only after you have missed a turn: as `you.timeoutsLeft` in the game's view."""
    turn: NotRequired[int]
    """While it is being played: the number of the turn that you are at."""
    seats: list[ListedSeat]
    """The seats that are taken."""
    result: NotRequired[Result]
    """Once the game is finished for everybody."""
    view: NotRequired[GameView]
    """If you sent `views` and it is your turn: the game, with its `turns` from the last one that you decided
    yourself. With companions it is the view of `you.nextSeat`."""


class Participant(TypedDict):
    """Somebody who is seated in a lobby, or invited to it."""

    name: str
    """Their public name, or a bot's."""


class Invitation(TypedDict):
    """A lobby that holds a seat for you, or that calls the members of your group."""

    gameId: str
    """To accept or decline."""
    seatKept: NotRequired[bool]
    """True if a seat is held for you. False if the lobby calls all members, and seats whoever comes first."""
    hostId: str
    """Who invites you."""
    hostName: str
    """Their public name, or without `seatKept` the name that the group sees."""
    groupId: NotRequired[str]
    """If it is a game of one of your groups."""
    groupName: NotRequired[str]
    """As in the game's view."""
    players: NotRequired[list[Participant]]
    """Who else is seated or invited, the host first."""
    seatCount: int
    """All seats, with the bots' and the empty ones."""
    pace: str
    """`run_ahead` or `lockstep`. More may come."""
    turnSeconds: int
    """How long a player has for each decision."""
    hints: bool
    """Whether players may ask for a hint."""
    rules: Rules
    """The game's rules."""
    expiresAt: Timestamp
    """When the lobby is cancelled unless the game has started."""


class GameList(TypedDict):
    """A page of your games."""

    games: list[ListedGame]
    """In the order to show them."""
    yourTurnCount: int
    """How many games wait for you, over all pages: the app's badge."""
    invitations: NotRequired[list[Invitation]]
    """On the first page of the active list: up to 20 that are open. Those with `seatKept` come first, and
    your groups' calls fill the places that are left. Within each sort, the newest is first."""
    nextCursor: NotRequired[str]
    """The `cursor` of the next page. Left out on the last."""
