"""Every error that a caller can get."""

from enum import Enum

_MOST_ERRORS = 20
_LONGEST_FIELD = 80


class Code(Enum):
    """An error's HTTP status, and what the contract says of it. Its name in lower case is its stable code."""

    MALFORMED_JSON = 400, "The body is not JSON in UTF-8, plain or in gzip."
    UNAUTHENTICATED = 401, "The token, code, key or cookie is missing, wrong or no longer valid."
    HOST_ONLY = 403, "Only the host may do this."
    OWNER_ONLY = 403, "Only the group's owner may do this."
    BANNED = 403, "The operator has banned you. You may only delete your account."
    INVITATION_NEEDED = 403, "This server takes new players only with a valid `inviteCode`."
    NOT_FOUND = 404, "There is no such thing, or it is a game or a group that you are not in."
    METHOD_NOT_ALLOWED = 405, "The path does not take this method, and `allow` lists those that it does."
    GAME_FULL = 409, "Every seat is taken."
    ALREADY_STARTED = 409, "The game, or its rematch, has started."
    TOO_FEW_PLAYERS = 409, "The game needs a second player."
    TOO_MANY_GAMES = 409, "You, or the group, have reached a limit on unfinished games."
    GAME_NOT_OVER = 409, "The game has not finished."
    IDENTITY_IN_USE = 409, "The identity belongs to another player."
    TOO_MANY_IDENTITIES = 409, "You have reached the limit of linked identities."
    TOO_MANY_PASSKEYS = 409, "You have reached the limit of passkeys."
    OTHER_BANNED = 409, "The operator has banned the account that you want to merge."
    TOO_MUCH_TO_MERGE = 409, "Together the two accounts would pass a limit, which `limit` names."
    NAME_LOCKED = 409, "The operator has set your name, so you cannot change it."
    NO_HOLIDAY_LEFT = 409, "The holiday is longer than the days that you have left."
    NOT_A_MATCH = 409, "Only a quick match can be filled with bots."
    OTHERS_WAITING = 409, "A second person is waiting in this quick match."
    ON_HOLIDAY = 409, "You are on holiday."
    STRANGER = 409, "You have not played with somebody in `invite`, or their account is closed."
    TOO_MANY_INVITATIONS = 409, "You have invited one of these players too often in 24 hours."
    TOO_MANY_BLOCKS = 409, "You have reached the limit of blocked players."
    GROUP_FULL = 409, "The group has no room for another member."
    TOO_MANY_GROUPS = 409, "You have reached the limit of groups."
    TOO_MANY_ROUNDS = 409, "The group has had three rounds in 24 hours."
    TOO_MANY_RESULTS = 409, "You have entered 100 results in this group today, in UTC."
    NAME_TAKEN = 409, "Another member of the group has this name, or one that looks like it."
    HAS_ACCOUNT = 409, "The member has an account, so only they can merge it with another."
    PLAYED_EACH_OTHER = 409, "A result or a running game has both members, so they are two people."
    NOT_ON_PAPER = 409, "The result is that of a game on the server, so it cannot be corrected."
    SEASON_CLOSED = 409, "The result's season is closed, so only the owner may change it."
    NOT_STARTED = 409, "Play has not started."
    GAME_OVER = 409, "The game is finished or cancelled, or you have resigned from it."
    TURN_NOT_OPEN = 409, "You have not reached this turn."
    DICE_CHANGED = 409, "The turn is at another roll than the one that you named."
    ALREADY_DECIDED = 409, "Your turn is decided, and `decidedBy` says by whom."
    DICE_NOT_FINAL = 409, "The active player may still re-roll."
    NOT_ACTIVE_PLAYER = 409, "Another seat has the dice."
    NOTHING_TO_DECIDE = 409, "You have no decision to make now."
    HINTS_OFF = 409, "The game was set up without hints."
    DAY_NOT_OPEN = 409, "It is not that day anywhere on Earth."
    DAY_NOT_CLOSED = 409, "Others may still be playing this daily game's dice."
    SOCKETS_OFF = 409, "This server has no live updates."
    BODY_TOO_LARGE = 413, "The body is too large, as sent or unpacked."
    INVALID_REQUEST = 422, "A field is missing, unknown or wrong, and `errors` says which."
    ILLEGAL_MARK = 422, "The die in `color` cannot be marked, and `rule` says why."
    PASSKEY_REFUSED = 422, "The new passkey, or its challenge, did not pass a check. Begin again."
    IDEMPOTENCY_KEY_REUSED = 422, "The key has been used for another request."
    RATE_LIMITED = (
        429,
        "You, or your address, have made too many such calls. Wait for `retryAfter`.",
    )
    INTERNAL_ERROR = 500, "The server has a fault, and has logged it."
    TRY_AGAIN = 503, "The server is busy. The request may have been applied: send it again."
    MAINTENANCE = (
        503,
        "The operator has closed the game for a while. Nothing was applied: send it again later.",
    )

    def __init__(self, status: int, meaning: str) -> None:
        self.status, self.meaning = status, meaning

    def __str__(self) -> str:
        return self.name.lower()


class Refused(Exception):
    """A well-formed action that is not allowed now. No part of it was applied.

    `code` is stable, `detail` names the cause and the way out, and `facts` say the same to a program.
    """

    def __init__(self, code: Code, detail: str, **facts: object) -> None:
        super().__init__(str(code), detail)
        self.code = str(code)
        self.detail = detail
        self.facts = facts

    def __str__(self) -> str:
        return f"{self.code}: {self.detail}"


def invalid(*errors: tuple[str, str]) -> Refused:
    """The refusal of a request with wrong fields. Each error is a field and the reason."""
    listed = [{"field": field[:_LONGEST_FIELD], "reason": reason} for field, reason in errors[:_MOST_ERRORS]]
    detail = " ".join(f"{error['field']}: {error['reason'].rstrip('.')}." for error in listed)
    return Refused(Code.INVALID_REQUEST, detail, errors=listed)
