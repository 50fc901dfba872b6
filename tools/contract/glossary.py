"""The contract's shared texts: its introduction, tags, parameters and headers."""

from sixto_api.http.call import MAX_IDEMPOTENCY_KEY_LENGTH
from sixto_api.http.parsing import DATE, DEVICE_ID
from sixto_core.services.push.notices import ALL_KINDS, BADGE

from .schemas import Json, either

INTRODUCTION = f"""\
The dice game Sixto, for one to six people and bots, at one sitting or over days.

Get a token from `POST /v1/players` and set up a game with `POST /v1/games`. While the game's view has \
`you.decision`, send marks for it. The view says what may be marked, so an app that is online \
needs no rules to offer a move.

- Seats and columns count from 0, turns from 1. Times are RFC 3339, in UTC and whole seconds.
- In answers a field with no value is left out, never `null`.
- Answers may gain fields, and strings whose description ends in "More may come" may gain values. \
An unknown field in a request is refused, and an optional list that is empty counts as left out. \
Only WebAuthn's own JSON may have any other fields.
- A write on a game answers with your new view, and is safe to send again: the repeat changes nothing. \
For join, leave and resume that holds until your seat next changes. \
Setting up a game, and making a group or anything in one, takes an `Idempotency-Key`.
- In a request, an optional field that is `null` counts as left out, and an unknown query parameter is \
ignored. A body is JSON in UTF-8, of at most 16 KB both as sent and once decompressed. An answer's content \
type ends in `; charset=utf-8`.
- An error is an RFC 9457 problem with a stable `code`. A gateway in front of the API may also answer 429 \
or 5xx with a body of its own: wait, and send the request again.
- Larger answers come compressed if you send `Accept-Encoding: gzip`. \
You may send a body with `Content-Encoding: gzip`, but only as `Content-Type: application/octet-stream`. \
API Gateway seems to read `application/json` as text, which destroys gzip, so that gets `malformed_json`, \
from the local server too.
- Every `GET` also takes `HEAD`, and a path may end in a slash.
- A push has the data key `gameId`, if it is about a game, and `kind`: \
{either([*ALL_KINDS, BADGE])}. More may come.

**Rate limits.** The operator sets `RateLimit`, and with 0 none of these applies. Resends count. \
Marks and re-rolls have no limit.

| what | limit |
|---|---|
| signing up or in, the options for a passkey's sign-in, and reading or joining by a game's or a group's \
code | `RateLimit` a minute for each address, or each /64 of IPv6. |
| new players, also by a first sign-in | 1,000 in a UTC day for each address, or `RateLimit` if that is \
higher. |
| new games, daily games, quick matches, groups, joins, accepts, rematches, blocks, reports, transfer \
codes, recovery keys, passkeys, holidays, identities, and new or changed devices | Together, a tenth of \
`RateLimit` a minute for each player, and at least 10. |
| any other request that writes, reviews, and pages of an export | As many again for each of these routes. |
"""

_PEOPLE = """\
Opponents, blocks and reports.

This is the most that one player, or one group, can send your way in 24 hours:

| through | games | pushes |
|---|---|---|
| invitations | none, unless you accept | 3 |
| rematches of games that ended over a week ago | up to 3, in place of those invitations | 7 each |
| rematches of newer games | one for each game that you two finished in the last week | 7 each |
| a group's rounds | 3, and no more while three are unfinished | 7 each |
| other games of a group | none, unless you join | 3 |

The seven pushes of a game that you ignore are for two turns, two reminders, two timeouts and the end. \
After a block you get no games, and pushes only from games and lobbies in which you both sit already. \
After you leave a group you get no games, and pushes only from games in which you had already moved.

**A banned player** can sign in and delete the account. They get no pushes and are seated in no new game. \
The ban ends their holiday, cancels the lobbies that they host, takes them out of all other lobbies and \
invitations, and makes them `away` in the running games in which somebody could wait for them.
"""

TAGS = {
    "accounts": "Players, their phones and their sign-ins.",
    "lobbies": "Setting up a game and filling its seats.",
    "games": "Your games, from the first roll to the rematch.",
    "turns": "Deciding a turn, and looking back.",
    "people": _PEOPLE,
    "standings": "Statistics, ratings, and the review of a game.",
    "daily": "One game a day, with the same dice for everybody.",
    "groups": "A family or a club, with a running table of its games.",
    "live": "Hearing of a change at once, reactions, and watching a game.",
    "service": "What is the same for everybody.",
}
"""In the order of reading."""

TOKEN = {
    "type": "http",
    "scheme": "bearer",
    "description": "The `token` from `POST /v1/players` or `POST /v1/sessions`.",
}

SUCCESSES = {
    200: "Done.",
    201: "Created.",
    202: "Begun. The rest follows within two minutes.",
    204: "Done.",
    304: "What you hold is current.",
}


def _text(description: str, **limits: object) -> Json:
    return {"description": description, "schema": {"type": "string", **limits}}


PARAMETERS = {
    "gameId": _text("The game's `id`."),
    "groupId": _text("The group's `id`."),
    "identityId": _text("The identity's `id`."),
    "passkeyId": _text("The passkey's `id`."),
    "sessionId": _text("The session's `id`."),
    "memberId": _text("The member's `id`. Your own is your player id."),
    "resultId": _text("The result's `id`."),
    "playerId": _text("The player's `id`."),
    "turn": {"description": "The `turn` of `you.decision`.", "schema": {"type": "integer", "minimum": 1}},
    "code": _text("An `inviteCode`, or the `code` of a game's link. Case, spaces and dashes do not matter."),
    "date": _text("The player's own calendar day, such as `2027-01-05`.", pattern=f"^{DATE}$"),
    "deviceId": _text("An id that the app chooses once, such as a UUID.", pattern=f"^{DEVICE_ID}$"),
    "If-None-Match": _text("The `ETag` of the view or page that you hold."),
    "Idempotency-Key": _text(
        "A new value for each thing that you make, such as a UUID, and the same for each try. The server "
        "remembers it for at least 30 days, also if what it made has been deleted since.",
        maxLength=MAX_IDEMPOTENCY_KEY_LENGTH,
    ),
}

ANSWER_HEADERS = {
    "Cache-Control": _text("Who may keep the answer, and for how long."),
    "ETag": _text("Names this view or page. Send it unchanged as `If-None-Match` when you read it again."),
    "Location": _text("The new game's path."),
    "Retry-After": {"description": "The seconds to wait.", "schema": {"type": "integer", "minimum": 1}},
    "Set-Cookie": _text("Sets, renews or clears the session's cookie, for a browser that keeps one."),
    "WWW-Authenticate": _text("Always `Bearer`."),
}
"""None is `required`: a generated client would then refuse an answer that a proxy has stripped of one."""
