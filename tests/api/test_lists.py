import pytest

from sixto_core.games import lobby, play
from sixto_core.games.game import Player, Settings
from sixto_core.services.games import lists, saving
from tests.support.faults import Killed, around_calls, before_call, kill
from tests.support.people import active_first, play_out


def pages(person, query):
    found = [person.games(query)]
    while cursor := found[-1].get("nextCursor"):
        found.append(person.games(f"{query}&cursor={cursor}"))
    return found


def ids(found):
    return [listed["id"] for page in found for listed in page["games"]]


def test_games_that_wait_for_the_caller_come_first_with_the_nearest_deadline_on_top(world):
    ada = world.person()
    made = []
    for settings in ({"seats": 1, "turnSeconds": 900}, {}, {"seats": 1, "turnSeconds": 300}, {}):
        made.append(ada.create(**settings)["id"])
        world.advance(1)
    [page] = pages(ada, "")
    assert ids([page]) == [made[2], made[0], made[3], made[1]]
    assert [listed["yourTurn"] for listed in page["games"]] == [True, True, False, False]
    assert (page["yourTurnCount"], page["games"][0]["deadline"]) == (2, "2027-01-15T08:05:02Z")


def test_the_list_is_never_stale(world):
    game, people = world.game(rules={"maxTurns": 2})
    active, other = active_first(game, people)
    assert (active.games()["yourTurnCount"], other.games()["yourTurnCount"]) == (1, 0)
    active.mark(game, 1)
    assert (active.games()["yourTurnCount"], other.games()["yourTurnCount"]) == (0, 1)
    result = play_out(game, people)["result"]
    assert active.games()["games"] == []
    assert other.games("status=finished")["games"][0]["result"] == result


@pytest.mark.slow
def test_a_thousand_finished_games_cost_the_home_screen_nothing(world):
    def home_screen():
        reads = []

        def count(operation, arguments, call):
            answer = call()
            reads.append((operation, answer.get("Items") or answer["Responses"]))
            return answer

        with around_calls(world.dynamodb, count):
            return pages(ada, "limit=30"), reads

    ada, backend = world.person(), world.backend
    waiting = [ada.create(seats=1, turnSeconds=90_000 - number)["id"] for number in range(60)][::-1]
    lobbies = [ada.create()["id"] for _ in range(40)]
    found, reads = home_screen()
    finished = [f"{number * 7919 % 1000:024x}" for number in range(1000)]
    for age, game_id in enumerate(finished, 1):
        then = backend.now() - age
        game = lobby.set_up(game_id, [Player(ada.id, ada.name)], Settings(seats=1), bytes(32), then)
        lists.move_to_finished(backend, saving.create(backend, play.resign(game, 0, then), ada.id).game)
    assert home_screen() == (found, reads)
    assert ids(found) == waiting + sorted(lobbies)
    history = pages(ada, "status=finished&limit=100")
    assert ids(history) == finished
    assert [page["yourTurnCount"] for page in found + history] == [60] * 14


def test_the_clock_moves_a_finished_game_aside_for_everybody(world):
    game, people = world.game(rules={"maxTurns": 1})
    play_out(game, people)
    world.advance(1)
    lists = [item["sk"]["S"].partition("#")[0] for item in world.items() if game in item["sk"]["S"]]
    assert lists == ["finished", "finished"]


def test_a_join_that_was_cut_off_shows_nothing_and_is_tidied_later(world):
    code, bo = world.person().create()["inviteCode"], world.person()
    with before_call(world.dynamodb, 6, kill), pytest.raises(Killed):
        bo.join(code)

    def pointers():
        assert bo.games()["games"] == []
        return sum(bo.id in item["pk"]["S"] and "stamp" in item for item in world.items())

    assert pointers() == 1
    world.advance(300)
    assert pointers() == 0


def test_a_game_that_cannot_be_opened_hides_no_other(world):
    ada = world.person()
    broken, whole = ada.create()["id"], ada.create()["id"]
    world.break_game(broken)
    assert ids([ada.games()]) == [whole]
