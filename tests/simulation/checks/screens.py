"""Each game in any answer is as it was at some moment of that request, and shows nothing too early."""

from .. import reckoning


def check(run):
    for send in run.functions.invocations:
        body = send.is_acknowledged and send.reply.json
        for shown in body.get("games", [body]) if body else ():
            if "version" in shown and "seats" in shown:
                states = run.ledger.during(shown.get("id", send.request.game_id), send)
                game = next((one for one in states if one and one.version == shown["version"]), None)
                flaws = _check(send, shown, game) if game else [("view wrong", "it has another version")]
                for name, flaw in flaws:
                    yield name, f"{send} was shown {states}: {flaw}"


def _check(send, shown, game):
    if game.table is None:
        return
    own = reckoning.seat_of(game, send.request.me.id)
    if "you" in shown:
        seat, decision = shown["you"]["seat"], shown["you"].get("decision")
        if own is None or seat not in reckoning.party(game, own):
            yield "seen too early", f"seat {seat} is somebody else's"
        if (decision and (decision["turn"], decision["roll"])) != reckoning.open_decision(game, seat):
            yield "view wrong", f"it offers {decision}"
    else:
        # A list looks through the seat that has the phone, and a watcher through none.
        seat = min(reckoning.open_decisions(game, own), default=own) if "yourSeat" in shown else None
    for other, line in enumerate(shown["seats"]):
        yield from _check_seat(shown, line, game, other, reckoning.seen_through(game, seat, other))
    turns = [turn["number"] for turn in shown.get("turns", ())]
    turns += [line["reaction"].get("turn", 0) for line in shown["seats"] if "reaction" in line]
    turns.append(turn["number"] if isinstance(turn := shown.get("turn", 0), dict) else turn)
    if max(turns) > reckoning.seen_through(game, seat, seat) + 1:
        yield "seen too early", f"the dice or a reaction of turn {max(turns)}"
    if not game.ended_at and game.seed.hex() in str(shown):
        yield "seen too early", "the seed"
    if game.ended_at and "ranking" in (result := shown.get("result", ())):
        ranks = [line["rank"] for line in sorted(result["ranking"], key=lambda line: line["seat"])]
        expected = reckoning.ranks(game), reckoning.winners(game), bool(reckoning.counts_for(game))
        if (ranks, result["winners"], result["counted"]) != expected:
            yield "view wrong", f"it has the result {result}, and the record gives {expected}"


def _check_seat(shown, line, game, seat, through):
    visible = {turn: colors for turn, _, colors, _ in reckoning.decisions(game, seat)[:through]}
    if "sheet" in line and sum(len(row["marked"]) for row in line["sheet"]["rows"]) > sum(
        map(len, visible.values())
    ):
        yield "seen too early", f"the sheet of seat {seat}, beyond turn {through}"
    if line.get("score", line)["total"] != reckoning.total(game, seat, through):
        yield "view wrong", f"the total of seat {seat} is not that of turn {through}"
    for turn in shown.get("turns", ()):
        for made in (one for one in turn["decisions"] if one["seat"] == seat):
            if tuple(mark["color"] for mark in made["marks"]) != visible.get(turn["number"]):
                name = "view wrong" if turn["number"] in visible else "seen too early"
                yield name, f"the marks of seat {seat} in turn {turn['number']}"
