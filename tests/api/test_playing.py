import json

from sixto_core.rules import COLORS
from tests.support.people import active_first, play_out


def test_the_view_says_who_is_awaited_and_what_they_may_do(world):
    game, people = world.game(3, pace="lockstep")
    active, second, _ = active_first(game, people)
    view = active.view(game)
    assert view["waitingFor"] == [view["you"]["seat"]]
    assert (view["turn"]["final"], view["you"]["decision"]["canReroll"]) == (False, True)
    assert view["you"]["decision"]["deadline"] == "2027-01-17T08:00:00Z"
    assert second.decision(game) is None
    assert second.mark(game, 1).refusal == (409, "dice_not_final")
    assert second.post(game, "turns/1/reroll").refusal == (409, "not_active_player")
    rerolled = active.post(game, "turns/1/reroll").ok
    assert (rerolled["turn"]["roll"], rerolled["waitingFor"]) == (2, [0, 1, 2])
    assert active.mark(game, 1, roll=1).refusal == (409, "dice_changed")
    assert active.mark(game, 2).refusal == (409, "turn_not_open")
    assert active.history(game)[0]["rolls"] == [view["turn"]["dice"], rerolled["turn"]["dice"]]


def test_marks_stay_hidden_until_the_viewer_has_decided_that_turn(world):
    game, people = world.game(3)
    first, second, slow = active_first(game, people)
    seat = people.index(first)
    assert first.mark(game, 1, colors=COLORS).ok
    second.play(game)
    assert second.view(game)["turn"]["number"] == 2

    def seen_by_slow():
        view, [listed] = slow.view(game), slow.games()["games"]
        turns = slow.history(game)
        return (
            (view["turn"]["number"], listed["turn"], len(turns)),
            sum(len(row["marked"]) for row in view["seats"][seat]["sheet"]["rows"]),
            view["seats"][seat]["score"]["total"] != 0,
            listed["seats"][seat]["total"] != 0,
            len(turns[0]["decisions"]),
        )

    assert seen_by_slow() == ((1, 1, 1), 0, False, False, 0)
    assert [seat["decidedThrough"] for seat in slow.view(game)["seats"]].count(1) == 2
    assert slow.mark(game, 1).ok
    assert seen_by_slow() == ((2, 2, 2), 6, True, True, 3)


def test_a_refused_action_applies_no_part_of_itself(world):
    game, [ada] = world.game(1)
    while len((decision := ada.decision(game))["options"]) == 6:
        ada.decide(game, decision, skips=5)
    before, offered = world.items(), [option["color"] for option in decision["options"]]
    answer = ada.mark(game, decision["turn"], colors=COLORS)
    assert answer.refusal == (422, "illegal_mark")
    assert answer.json["color"] not in offered
    assert answer.json["rule"] in ("no_matching_cell", "target_locked")
    assert world.items() == before


def test_a_view_that_the_app_holds_is_not_sent_again(world):
    game, people = world.game()
    active, other = active_first(game, people)
    path = f"/v1/games/{game}"
    held = {"If-None-Match": other.send("GET", path).headers["etag"]}
    unchanged = other.send("GET", path, headers=held)
    assert (unchanged.status, unchanged.raw, unchanged.headers["etag"]) == (304, b"", held["If-None-Match"])
    assert active.send("GET", path, headers=held).status == 200
    moved = active.mark(game, 1)
    assert other.send("GET", path, headers=held).status == 200
    assert active.send("GET", path, headers={"If-None-Match": moved.headers["etag"]}).status == 304


def test_history_goes_on_after_the_last_complete_turn(world):
    game, [ada] = world.game(1, bots=["easy"], pace="lockstep")
    for _ in range(3):
        ada.decide(game, ada.decision(game))
    turns = ada.send("GET", f"/v1/games/{game}/turns?after=2").ok["turns"]
    assert [(turn["number"], turn["complete"]) for turn in turns] == [(3, True), (4, False)]
    assert turns[0]["decisions"][0]["decidedBy"] == "player"
    assert ada.history(game)[0]["decisions"][1]["decidedBy"] == "bot"


def test_who_resigns_watches_on_and_has_the_game_as_finished(world):
    game, [quitter, *others] = world.game(3)
    view = quitter.post(game, "resign").ok
    assert (view["status"], view["seats"][0]["status"], view["you"]) == ("playing", "resigned", {"seat": 0})
    assert quitter.games()["games"] == []
    assert [listed["id"] for listed in quitter.games("status=finished")["games"]] == [game]
    result = play_out(game, others)["result"]
    assert quitter.view(game)["result"] == result
    assert result["ranking"][-1] == {"seat": 0, "rank": 3, "total": 0, "left": "resigned", "declined": True}
    assert len(quitter.games("status=finished")["games"]) == 1


def test_a_hint_can_be_played_as_it_comes(world):
    game, [ada] = world.game(1, bots=["medium"])
    rerolls = 0
    while ada.decision(game):
        hint = ada.send("GET", f"/v1/games/{game}/hint").ok
        if hint["reroll"]:
            assert not hint.get("colors")
            rerolls += ada.post(game, f"turns/{hint['turn']}/reroll").ok["turn"]["roll"] == 2
        else:
            assert ada.mark(game, hint["turn"], hint["roll"], hint["colors"]).ok
    assert rerolls
    assert ada.view(game)["seats"][0]["score"]["total"] > 50
    assert ada.send("GET", f"/v1/games/{game}/hint").refusal == (409, "game_over")


def test_a_hint_needs_a_decision_and_the_setting(world):
    game, people = world.game(hints=False)
    codes = [person.send("GET", f"/v1/games/{game}/hint").refusal for person in active_first(game, people)]
    assert codes == [(409, "hints_off"), (409, "nothing_to_decide")]


def test_no_answer_holds_a_null(world):
    game, people = world.game(2, bots=["easy"])
    ada = people[0]
    answers = [ada.create(), ada.view(game), ada.games(), ada.send("GET", "/v1/me").ok]
    answers += [play_out(game, people), ada.history(game), ada.games("status=finished")]
    assert "null" not in json.dumps([*answers, world.send("GET", "/v1/rules").ok])


def test_a_game_that_is_not_in_play_says_why(world):
    def codes(game):
        answers = [ada.post(game, action) for action in ("turns/3/reroll", "resign", "resume")]
        answers += [ada.mark(game, 3), ada.send("GET", f"/v1/games/{game}/hint")]
        return {answer.refusal for answer in answers}

    abandoned, [ada] = world.game(1, turnSeconds=60)
    world.advance(120)
    lobby, cancelled = ada.create()["id"], ada.create()["id"]
    ada.post(cancelled, "leave")
    assert codes(lobby) == {(409, "not_started")}
    assert codes(cancelled) == codes(abandoned) == {(409, "game_over")}
    assert ada.post(cancelled, "start").refusal == (409, "game_over")
    assert ada.post(cancelled, "rematch").refusal == (409, "not_started")


def test_a_row_says_when_its_target_area_cannot_open_and_when_it_is_dead(world):
    game, [ada] = world.game(1, rules={"marksBeforeTarget": 5, "maxTurns": 40})
    seen, view = set(), ada.view(game)
    while decision := view["you"].get("decision"):
        last = {option["color"] for option in decision["options"] if option.get("lastInRow")}
        before = {row["color"] for row in view["seats"][0]["sheet"]["rows"] if row.get("dead")}
        assert not before & {option["color"] for option in decision["options"]}
        chosen = [option["color"] for option in decision["options"] if not option["closesRow"]]
        view = ada.mark(game, decision["turn"], decision["roll"], chosen).ok
        for row in view["seats"][0]["sheet"]["rows"]:
            assert row.get("dead", False) == (row["color"] in before | (last & set(chosen)))
            still_to_be_had = len(row["marked"]) + len(range(max(row["marked"], default=-1) + 1, 9))
            assert row.get("neverOpens", False) == (still_to_be_had < 5 and "dead" not in row)
            seen |= row.keys()
    assert {"dead", "neverOpens"} <= seen
