"""One person at one game, with their companions. They decide on the last view that they got."""

from calendar import timegm
from time import strptime

from . import reckoning


class Sitting:
    def __init__(self, run, person, game_id):
        self._run, self._chance, self._person, self._game_id = run, run.chance, person, game_id
        # A daily game's one deadline ends it, so hardly any would reach its last turn.
        self._dawdles = 0 if run.ledger.games[game_id].daily else run.chance.choice((0, 0, 0.15, 0.6))

    def attend(self):
        crowd, view = self._run.crowd, self._look()
        while view and view["status"] == "lobby":
            crowd.moment("lobby", self._person, view)
            view = self._await(lambda game, seen=view["version"]: game.version != seen)
        if view is None and self._person.id not in self._run.ledger.games[self._game_id].people:
            crowd.seated.discard((self._person.id, self._game_id))
        while view and view["status"] == "playing":
            view = self._take_a_turn(view)
        if view and view["status"] == "finished":
            crowd.moment("end", self._person, view)

    def _take_a_turn(self, view):
        you, whim = view["you"], self._chance.random()
        seat, status = you["seat"], view["seats"][you["seat"]]["status"]
        if "decision" not in you and you.get("nextSeat", seat) != seat:
            return self._do("view", view, you["nextSeat"])
        if status == "away" and whim < 0.6:
            self._run.timeline.sleep(self._chance.choice((0.05, 100)) * self._chance.random())
            return self._do("resume", view, seat) or self._look()
        if status == "away":
            return self._await(lambda game: game.ended_at)
        if "decision" not in you:
            return self._await(lambda game: game.version > view["version"] and _needs(game, seat))
        if whim < 0.01:
            # They never come back, and the clock alone must end the game.
            return None
        self._think(view)
        self._run.crowd.moment("turn", self._person, view, seat=seat)
        kind = "reroll" if you["decision"]["canReroll"] and self._chance.random() < 0.3 else "marks"
        if len(self._person.phones) > 1 and whim > 0.8:
            self._run.soon(self._do, "marks", view, seat, within=(0.02,))
        return self._do("resign" if self._has_had_enough() else kind, view, seat) or self._look()

    def _has_had_enough(self):
        """Nobody can shorten a quick match or its rematch, and whole ones would take up most of a run."""
        game = self._run.ledger.games[self._game_id]
        # The seed gives the whole table the same patience.
        turns = (0, 1, 2, 5)[game.seed[0] % 4]
        return game.has_public_names and game.table.record.rolled > turns and self._chance.random() < 0.6

    def _think(self, view):
        chance, timeline = self._chance, self._run.timeline
        deadline = timegm(strptime(view["you"]["decision"]["deadline"], "%Y-%m-%dT%H:%M:%SZ"))
        if chance.random() >= self._dawdles:
            # People act on a shared beat, so that their requests meet.
            beat = chance.choice((0.01, 5, 5))
            timeline.sleep(beat - timeline.now % beat + chance.random() / 50)
            return
        with_the_clock = deadline + -deadline % 60 + chance.random() / 5
        on_the_second = deadline + chance.uniform(-0.05, 0.05)
        much_later = deadline + view["turnSeconds"] * chance.uniform(-0.2, 2)
        timeline.sleep(chance.choice((with_the_clock, on_the_second, much_later, much_later)) - timeline.now)

    def _await(self, condition):
        self._run.ledger.wait_until(self._game_id, condition)
        return self._look()

    def _look(self):
        return self._do("view", {"id": self._game_id}, None)

    def _do(self, kind, view, seat):
        answer = self._person.do(kind, view, seat=seat)
        return answer.json if answer.status == 200 else None


def _needs(game, seat):
    return game.ended_at or game.account(seat).is_away or reckoning.open_decisions(game, seat)
