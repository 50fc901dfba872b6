"""At rest, each list and each figure that the API gives is what a recount of the records gives.

That covers lists, statistics, ratings, head-to-head records, daily totals and a group's tables.
"""

import json
from collections import Counter, defaultdict
from itertools import product

from tests.support.world import DAY

from .. import reckoning
from ..lockouts import may_be_out


def check(run):
    # By then each ban that ends by itself must have ended.
    run.timeline.sleep(2 * DAY)
    now, finished = run.timeline.now, [one for one in run.ledger.games.values() if one.status == "finished"]
    people = {
        one.id: one for one in run.crowd.people.values() if not may_be_out(run, one.phones[0], now, now)
    }
    for person in people.values():
        if person.do("read", path="/v1/me").status != 200:
            continue  # `accounts.py` reports the token.
        games = [one for one in finished if _counted_seats(run, one, person.id)]
        for recount in (_lists, _profile, _opponents, _daily_totals, _group):
            for name, shown, counted in recount(run, person, games, people):
                if shown != counted:
                    yield (
                        f"{name} miscounted",
                        f"{person.id} is shown {shown}, and the records give {counted}",
                    )


def _counted_seats(run, game, player_id):
    """By seat, for whom the game was counted: the player, or those who were merged into them since."""
    sitters = [seat.player_id for seat in run.ledger.counted.get(game.id, game).seats]
    return {
        seat: sitters[seat]
        for seat in reckoning.counts_for(game)
        if run.ledger.owner_of(sitters[seat]) == player_id
    }


def _has_rating_of(run, player_id):
    """Whether the player's rating is with their last heir."""
    merged = run.ledger.merged.get(player_id)
    return not merged or (merged.passes_rating and _has_rating_of(run, merged.heir_id))


def _pages(person, path, name):
    page = person.read(path)
    yield from page[name]
    while "nextCursor" in page:
        page = person.read(f"{path}&cursor={page['nextCursor']}")
        yield from page[name]


def _lists(run, person, games, people):
    own = [one for one in run.ledger.games.values() if person.id in one.people]
    listed = [line["id"] for line in _pages(person, "/v1/games?status=finished&limit=4", "games")]
    yield "list", sorted(listed), sorted(one.id for one in own if not one.daily)


def _profile(run, person, games, people):
    profile, counted, changes = person.read(f"/v1/players/{person.id}"), Counter(), []
    for game in games:
        is_alone = len(game.seats) == 1
        company = "withPeople" if len(reckoning.people(game)) > 1 else "alone" if is_alone else "withBots"
        company = "daily" if game.daily else company
        for seat, sitter in _counted_seats(run, game, person.id).items():
            counted[company, "played"] += 1
            counted[company, "left"] += bool(reckoning.left_as(game, seat))
            counted[company, "won"] += not is_alone and seat in reckoning.winners(game)
            if game.rating_changes and _has_rating_of(run, sitter):
                changes.append(game.rating_changes[seat] or 0)
    stats = profile["stats"]
    shown = Counter({(one, name): stats[one][name] for one in stats for name in ("played", "left", "won")})
    yield "statistics", shown, counted
    rating = 1500 + sum(changes)
    yield "rating", profile["rating"]["value"], rating
    board = {line["id"]: line["rating"] for line in person.read("/v1/leaderboard")["players"]}
    yield "leaderboard", (board.keys() - people, board.get(person.id, rating)), (set(), rating)


def _opponents(run, person, games, people):
    others = people.keys() - {person.id} - {one["id"] for one in person.read("/v1/me/blocks")["blocks"]}
    counted = Counter()
    for game, other in product(games, others):
        ranks = reckoning.ranks(game)
        for own, seat in product(*(_counted_seats(run, game, one) for one in (person.id, other))):
            if reckoning.has_result(game, own, seat):
                counted[other, "played"] += 1
                counted[other, "won"] += ranks[own] < ranks[seat]
                counted[other, "lost"] += ranks[own] > ranks[seat]
    listed = person.read("/v1/me/opponents")["opponents"]
    shown = Counter({(one["id"], name): one[name] for one in listed for name in ("played", "won", "lost")})
    yield "head-to-head", shown, counted


def _daily_totals(run, person, games, people):
    for date in (game.daily for game in games if game.daily and not reckoning.left_as(game, 0)):
        day = person.read(f"/v1/daily/{date}")
        ended = [
            one for one in run.ledger.games.values() if one.daily == date and not reckoning.left_as(one, 0)
        ]
        # A player who is deleted before the clock comes to their game may be left out, and so may a second
        # game that a merge has brought.
        games_of = Counter(player_id for one in ended for player_id in one.people)
        most = Counter(reckoning.total(one, 0) for one in ended)
        least = Counter(
            reckoning.total(one, 0) for one in ended if one.people and games_of[one.people[0]] == 1
        )
        shown = Counter({line["total"]: line["count"] for line in day["totals"]})
        yield "daily totals", shown, (shown | least) & most
        yield "daily seeds", len({one.seed for one in ended}), 1


def _group(run, person, games, people):
    for group in person.read("/v1/groups")["groups"]:
        path, tables = f"/v1/groups/{group['id']}", defaultdict(Counter)
        # The results come first, since reading the group would count what the clock has missed.
        results = list(_pages(person, f"{path}/results?limit=5", "results"))
        for result in results:
            for line in (one for one in result["ranking"] if "memberId" in one):
                tables[result["season"]].update({(line["memberId"], "points"): line["points"]})
                tables[result["season"]][line["memberId"], "played"] += 1
        for season in range(1, max(tables, default=1) + 1):
            rows = person.read(f"{path}?season={season}")["table"]
            shown = Counter(
                {(row["memberId"], name): row[name] for row in rows for name in ("points", "played")}
            )
            # Of two rows of a season that closed before their merge, only one shows.
            details = json.loads(run.ledger.items[f"group#{group['id']}", "-"]["details"])
            if all(since <= season for *_, since in details["joins"]):
                yield "group's table", shown, tables[season]
        stayed = {one for one, each in people.items() if not each.sends("leave group")}
        for game in (one for one in games if one.group_id == group["id"]):
            seats = [seat for seat in reckoning.counts_for(game) if game.seats[seat].player_id in stayed]
            is_owed = any(
                reckoning.has_result(game, one, other) for one in seats for other in seats if one < other
            )
            times = sum(result.get("gameId") == game.id for result in results)
            yield "group's results", (game, times), (game, 1 if is_owed else min(times, 1))
