"""All that people and the operator do: when, with which request, and what it must leave in the table.

A moment is the name of an action, or one of these: a person's `arrival`, and their look at a `lobby`,
at a `turn` or at the `end` of a game. Each function here gets the `Request`.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from tests.support.world import DAY, HOUR

from . import reckoning, wishes


class Action(NamedTuple):
    route: str
    body: Callable = lambda r: None
    effect: Callable | None = None
    """How often the table now holds what was asked for, or `None` if that no longer matters."""
    is_final: bool = False
    """Nothing undoes the effect, so a repeat must succeed too."""
    after: Mapping[str, float] = {}
    """How often it follows each of these moments, on average."""
    beside: Mapping[str, float] = {}
    """How often it races each of these."""
    most: int = 1000
    """In one seed."""
    by: Callable = lambda r: r.me
    needs: Callable = lambda r: True
    then: Callable = lambda r, answer: None
    phone: str = "any"
    """`any`, `first`, or `new` for one that has no token."""
    gives_up: float = 0
    """The chance that the app is closed before it can send again, so the clock must complete the work."""


def _owner(r):
    return r.group and r.people[r.group["owner_id"]]


def _is_member(r):
    return r.me.id in r.members


def _is_seated(r):
    return r.me.id in r.game.people


def _welcome(r):
    """An invitee, or in a group's game a member."""
    ids = r.members if r.game.group_id else [one.id for one in r.game.invited]
    return r.pick(*(r.people[one] for one in ids if one in r.people and one not in r.game.people))


def _has_marked(r):
    wanted = r.turn, r.body["roll"], tuple(r.body["colors"])
    return any(made[:3] == wanted for made in reckoning.decisions(r.game, r.seat))


def _has_reacted(r):
    if r.game.ended_at or len(reckoning.decisions(r.game, r.seat)) >= r.body["turn"]:
        return None
    return sum(one.turn == r.body["turn"] for one in r.game.seats[r.seat].reactions)


_GAME, _GROUP = "/v1/games/{r.game_id}", "/v1/groups/{r.group_id}"
_SEATING = ("create", "invite", "join", "accept", "match", "rematch", "round")

ACTIONS = {
    # Accounts
    "sign up": Action("POST /v1/players", phone="new"),
    "transfer": Action("POST /v1/me/transfer-codes", after={"arrival": 0.25}),
    "recovery key": Action("POST /v1/me/recovery-key", after={"arrival": 0.2}),
    "sign in": Action(
        "POST /v1/sessions",
        wishes.proof,
        after={"transfer": 1, "recovery key": 1},
        then=lambda r, session: r.me.add_phone(session, r.sends[0].began),
        phone="new",
    ),
    "sign out others": Action(
        "DELETE /v1/sessions/others",
        after={"sign in": 0.2, "socket": 0.3},
        beside={"register": 0.1, "socket": 0.2},
        needs=lambda r: len(r.me.phones) > 1,
        phone="first",
    ),
    "register": Action(
        "PUT /v1/me/devices/{r.phone.device.name}",
        lambda r: r.phone.device.registration,
        after={"arrival": 0.6, "sign in": 0.5, "holiday": 0.5},
        beside={"delete account": 0.5},
        then=lambda r, _: r.phone.device.note_registered(),
    ),
    "export": Action("GET /v1/me/export", after={"turn": 0.03, "end": 0.05}),
    "delete account": Action(
        "DELETE /v1/me",
        after={"ban": 0.2, "end": 0.02, "turn": 0.002},
        beside=dict.fromkeys((*_SEATING, "holiday", "block", "socket", "end"), 0.012) | {"merge": 0.15},
        most=2,
        phone="first",
    ),
    "merge": Action(
        "POST /v1/me/merge",
        lambda r: {"token": r.other.phones[0].token},
        lambda r: r.me.id in r.run.ledger.heirs_of(r.other.id),
        is_final=True,
        after={"end": 0.02, "turn": 0.003, "merge": 0.3, "daily": 0.1, "paper": 0.1},
        beside={
            **dict.fromkeys((*_SEATING, "holiday", "block", "end", "season"), 0.012),
            **dict.fromkeys(("ban", "delete account", "merge"), 0.3),
        },
        most=3,
        by=lambda r: r.pick(r.me, r.other),
        gives_up=0.4,
    ),
    "ban": Action(
        "OPERATOR ban",
        lambda r: {"seconds": r.pick(None, HOUR, DAY)},
        after={"socket": 0.05, "report": 0.3, "turn": 0.002},
        beside=dict.fromkeys((*_SEATING, "socket", "end"), 0.012) | {"merge": 0.15},
        most=2,
        needs=lambda r: not r.me.sends("ban"),
        phone="new",
    ),
    "unban": Action("OPERATOR unban", after={"ban": 0.3}, phone="new"),
    "holiday": Action(
        "PUT /v1/me/holiday",
        lambda r: {"days": r.pick(1, 1, 2, 3, 7, 28)},
        lambda r: r.own_item("holiday#").get("asked") == r.body["days"],
        after={"holiday": 0.3},
        beside={"turn": 0.01, **dict.fromkeys(_SEATING, 0.04)},
        most=4,
        gives_up=0.6,
    ),
    "end holiday": Action("DELETE /v1/me/holiday", after={"holiday": 0.3}, gives_up=0.6),
    # Other people
    "block": Action(
        "PUT /v1/me/blocks/{r.other.id}",
        effect=lambda r: bool(r.own_item(f"hasblocked#{r.other.id}")),
        after={"end": 0.04},
        beside={"match": 0.1, "invite": 0.1},
    ),
    "unblock": Action("DELETE /v1/me/blocks/{r.other.id}", after={"block": 0.4}),
    "report": Action(
        "POST /v1/reports",
        lambda r: {"playerId": r.other.id, "reason": "stalling", "gameId": r.game_id},
        after={"end": 0.04},
    ),
    # The ways to a seat
    "create": Action(
        "POST /v1/games", wishes.game, lambda r: r.made("game"), after={"arrival": 0.8, "join group": 0.4}
    ),
    "invite": Action("POST /v1/games", wishes.invitation, lambda r: r.made("game"), after={"end": 0.15}),
    "join": Action(
        "POST /v1/invites/{r.view[inviteCode]}/join",
        effect=_is_seated,
        after={"create": 1.2, "invite": 0.2, "join": 1, "leave": 0.5},
        by=lambda r: r.pick(*(one for one in r.people.values() if one.id not in r.game.people)),
        needs=lambda r: "inviteCode" in r.view,
    ),
    "accept": Action(
        f"POST {_GAME}/accept",
        effect=_is_seated,
        after={"create": 1.5, "invite": 1.2, "accept": 1},
        by=_welcome,
        needs=lambda r: r.view["status"] == "lobby",
    ),
    "decline": Action(
        f"POST {_GAME}/decline",
        effect=lambda r: not r.game.invites(r.me.id),
        after={"invite": 0.3},
        by=lambda r: r.pick(*(r.people[one.id] for one in r.game.invited)),
    ),
    "remove": Action(
        f"DELETE {_GAME}/players/{{r.other.id}}",
        effect=lambda r: r.game.mark_of(r.other.id) in r.game.barred,
        is_final=True,
        after={"lobby": 0.05, "invite": 0.1},
    ),
    "leave": Action(
        f"POST {_GAME}/leave",
        effect=lambda r: not _is_seated(r) or r.game.status == "cancelled",
        after={"lobby": 0.08},
    ),
    "start": Action(
        f"POST {_GAME}/start",
        effect=lambda r: bool(r.game.table) if r.game.seats[:1] and not r.game.is_matched else None,
        after={"lobby": 0.5},
        needs=lambda r: r.view["you"]["seat"] == r.view["hostSeat"],
    ),
    "match": Action(
        "POST /v1/matches",
        lambda r: {"seats": r.pick(2, 2, 2, 2, 3), "speed": r.pick(*["live"] * 5, "daily")},
        after={"arrival": 0.3, "end": 0.05},
        beside={"match": 0.6},
        most=8,
        by=lambda r: r.pick(r.me, r.other, r.other),
    ),
    "rematch": Action(
        f"POST {_GAME}/rematch",
        effect=lambda r: sum(game.rematch_of == r.game_id for game in r.run.ledger.games.values()),
        after={"end": 0.1},
        most=4,
    ),
    "daily": Action(
        "POST /v1/daily/{r.date}",
        effect=lambda r: (
            sum(g.daily == r.date and g.people == [r.me.id] for g in r.run.ledger.games.values()) or None
        ),
        after={"arrival": 0.12},
        beside={"daily": 0.6},
        most=4,
        by=lambda r: r.pick(r.me, r.other),
    ),
    # Playing. `sitting.py` sends those that have no moment.
    "view": Action(f"GET {_GAME}{{r.query}}"),
    "marks": Action(f"PUT {_GAME}/turns/{{r.turn}}/marks{{r.query}}", wishes.marks, _has_marked, True),
    "reroll": Action(
        f"POST {_GAME}/turns/{{r.turn}}/reroll{{r.query}}",
        effect=lambda r: r.turn in r.game.table.record.rerolled,
        is_final=True,
    ),
    "resign": Action(
        f"POST {_GAME}/resign{{r.query}}",
        effect=lambda r: r.game.seats[r.seat].has_resigned,
        is_final=True,
        beside={"turn": 0.015},
    ),
    "stop": Action(f"POST {_GAME}/resign?party=true", beside={"turn": 0.005}),
    "resume": Action(
        f"POST {_GAME}/resume",
        effect=lambda r: (
            not r.game.account(r.game.find_seat(r.me.id) or 0).is_away if _is_seated(r) else None
        ),
    ),
    "peek": Action(f"GET {_GAME}?seat={{r.any_seat}}&after=0", beside={"turn": 0.04}),
    "list": Action("GET /v1/games?limit=50", beside={"turn": 0.08, "accept": 0.5, "end": 0.2}),
    # Live updates
    "socket": Action(
        f"POST {_GAME}/socket",
        after={"lobby": 0.1, "turn": 0.05},
        then=lambda r, address: r.run.sockets.open(r, address["url"]),
    ),
    "react": Action(
        f"PUT {_GAME}/reaction{{r.query}}",
        lambda r: {"reaction": r.pick("nice", "oops"), "turn": r.turn},
        _has_reacted,
        beside={"turn": 0.06},
    ),
    "share": Action(f"PUT {_GAME}/link", effect=lambda r: bool(r.game.link), after={"turn": 0.06}),
    "unshare": Action(f"DELETE {_GAME}/link", effect=lambda r: not r.game.link, after={"share": 0.15}),
    "watch": Action(
        "GET /v1/watch/{r.link}", beside={"turn": 0.4}, needs=lambda r: "watchUrl" in r.view, phone="new"
    ),
    "watch in group": Action(
        f"GET {_GROUP}/games/{{r.game_id}}",
        beside={"turn": 0.2},
        by=lambda r: r.other,
        needs=lambda r: r.game.group_id,
    ),
    # The group
    "found": Action(
        "POST /v1/groups",
        lambda r: {"name": "Club"},
        lambda r: r.made("group"),
        after={"arrival": 0.15},
        most=1,
    ),
    "join group": Action(
        "POST /v1/group-invites/{r.group[invite_code]}/join",
        effect=_is_member,
        after={"found": 2, "join group": 0.7, "leave group": 0.5},
        by=lambda r: r.pick(*(one for one in r.people.values() if one.id not in r.members)),
        needs=_owner,
    ),
    "add member": Action(
        f"POST {_GROUP}/members",
        lambda r: {"name": f"Aunt {r.number}"},
        lambda r: r.made("group/added"),
        after={"found": 1},
    ),
    "leave group": Action(
        f"DELETE {_GROUP}/members/{{r.me.id}}",
        effect=lambda r: not _is_member(r),
        beside={"end": 0.05, "round": 0.15},
        needs=_is_member,
    ),
    "round": Action(
        f"POST {_GROUP}/rounds",
        wishes.round_of_games,
        lambda r: r.made("group/round") or None,  # With nobody fit to play, it succeeds and stores nothing.
        after={"join group": 0.5},
        most=2,
        by=_owner,
        gives_up=0.4,
    ),
    "paper": Action(
        f"POST {_GROUP}/results",
        lambda r: {"totals": [{"memberId": one, "total": r.pick(1, 2, 3)} for one in r.members[:4]]},
        lambda r: r.made("group/result"),
        after={"join group": 0.5},
    ),
    "take back": Action(
        f"DELETE {_GROUP}/results/{{r.earlier[id]}}",
        effect=lambda r: (f"group#{r.group_id}", f"result#{r.earlier['id']}") not in r.run.ledger.items,
        after={"paper": 0.3},
    ),
    "season": Action(
        f"PUT {_GROUP}/season",
        lambda r: {"number": r.group["season"] + 1},
        lambda r: r.group and r.group["season"] >= r.body["number"],
        beside={"end": 0.08, "paper": 0.15},
        by=_owner,
    ),
    "hand over": Action(
        f"PATCH {_GROUP}",
        lambda r: {"ownerId": r.other.id},
        lambda r: r.group and r.group["owner_id"] == r.other.id,
        beside={"end": 0.02},
        by=_owner,
    ),
    "delete group": Action(f"DELETE {_GROUP}", effect=lambda r: not r.group, beside={"end": 0.01}, by=_owner),
    # For the checks at rest
    "read": Action("GET {r.path}"),
}
