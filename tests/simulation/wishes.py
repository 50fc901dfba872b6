"""The longer bodies of requests."""

from tests.support.world import DAY, HOUR

from .reckoning import COLORS


def game(r):
    in_group = r.me.id in r.members and r.pick(True, True, False)
    companions = r.pick([], [], [], [{"name": "Gran"}], [{"name": "Gran"}, {"name": "Tom"}])
    if in_group and r.pick(True, False):
        companions = [{"memberId": one} for _, one, name, *_ in r.group["members"] if name][:2]
    bots = r.pick([], [], [], ["easy"], ["medium"], ["easy", "hard"])
    return {
        "seats": min(r.pick(1, 2, 2, 2, 3, 3, 4) + len(companions) + len(bots), 6),
        "bots": bots,
        "companions": companions,
        "pace": r.pick("run_ahead", "run_ahead", "lockstep"),
        "turnSeconds": r.pick(60, 120, 600, 8 * HOUR, 2 * DAY),
        # Only a game under the default rules counts for a best and an average.
        **({"rules": {"maxTurns": r.chance.randint(1, 6)}} if r.chance.random() < 0.95 else {}),
        **({"groupId": r.group_id} if in_group else {}),
    }


def invitation(r):
    invited = [one for one in r.game.people if one != r.me.id][:3] or [r.other.id]
    return {"invite": invited, "seats": 1 + len(invited) + r.pick(0, 0, 1), **_short(r)}


def round_of_games(r):
    return {"members": r.members, "tableSize": r.pick(2, 2, 3, 4), **_short(r)}


def marks(r):
    decision, skips = r.view["you"]["decision"], r.pick(0, 1, 2, 5)
    colors = [option["color"] for option in decision["options"] if option["skips"] <= skips]
    return {"roll": decision["roll"], "colors": list(COLORS) if r.chance.random() < 0.04 else colors}


def proof(r):
    return {"transferCode": r.earlier["code"]} if "code" in r.earlier else r.earlier


def _short(r):
    return {"turnSeconds": r.pick(60, 2 * DAY), "rules": {"maxTurns": r.pick(1, 2, 3)}}
