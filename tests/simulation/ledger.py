"""What the table holds now, and every write of a game: when, and by which invocation."""

from bisect import bisect_right
from collections import defaultdict
from typing import NamedTuple

from .functions import Invocation
from .product import Game, game_in


class Write(NamedTuple):
    before: Game | None
    after: Game
    wake_at: int | None
    at: float
    by: Invocation
    sequence_number: str


class Merged(NamedTuple):
    heir_id: str
    at: float
    passes_rating: bool


def kind_of(key):
    """Such as `game` or `group/result`."""
    return "/".join(part.partition("#")[0] for part in key if part != "-")


class Ledger:
    def __init__(self, run):
        self._run = run
        self.items, self.games, self.group_id = {}, {}, None
        self.writes = {}
        """By game id, oldest first."""
        self.merged, self.counted = {}, {}
        """The merged players by id, and each game as it was when it was counted."""
        self._waiting = defaultdict(list)

    def note(self, invocation, changes):
        """The changes of one call, which land together."""
        for change in changes:
            key = change["Keys"]["pk"]["S"], change["Keys"]["sk"]["S"]
            was = self.items.pop(key, None)
            if "NewImage" not in change:
                continue
            self.items[key], kind = _plain(change["NewImage"]), kind_of(key)
            self._run.stream.add(change)
            if invocation and not was:
                invocation.added.append(key)
            if kind == "game":
                self._note_game(invocation, self.items[key], change["SequenceNumber"])
            elif kind == "group":
                self.group_id = key[0].removeprefix("group#")
            elif kind == "counted":
                self.counted[key[0].removeprefix("counted#")] = self.games[key[0].removeprefix("counted#")]
            elif kind == "player" and (heir_id := self.items[key].get("mergedInto")):
                merged = Merged(heir_id, self._run.timeline.now, "passesRating" in self.items[key])
                self.merged.setdefault(key[0].removeprefix("player#"), merged)
            elif kind in ("player/holiday", "group/round"):
                self._run.faults.may_cut_off(invocation)
        for other in self._run.functions.under_way if changes else ():
            other.note_effect(by=invocation)

    def _note_game(self, invocation, item, sequence_number):
        run, game, wake_at = self._run, game_in(item), item.get("wakeAt")
        write = Write(self.games.get(game.id), game, wake_at, run.timeline.now, invocation, sequence_number)
        self.games[game.id] = game
        self.writes.setdefault(game.id, []).append(write)
        invocation.writes.append(write)
        if game.is_dealt and not write.before and invocation.function == "clock":
            run.faults.note("round completed by the clock")
        run.trace(invocation, f"saves {game}, to wake at {wake_at}")
        run.timeline.wake(self._waiting[game.id])
        run.crowd.notice(game)

    def heirs_of(self, player_id):
        """The player's heir, and then that one's."""
        merged = self.merged.get(player_id)
        return [merged.heir_id, *self.heirs_of(merged.heir_id)] if merged else []

    def owner_of(self, player_id):
        return [player_id, *self.heirs_of(player_id)][-1]

    def between(self, game_id, began, ended):
        """Each state that the game had in that time. `None` is the game before it was made."""
        writes = self.writes.get(game_id, [])
        first, last = (bisect_right(writes, time, key=lambda write: write.at) for time in (began, ended))
        return [writes[first - 1].after if first else None, *(write.after for write in writes[first:last])]

    def during(self, game_id, invocation):
        return self.between(game_id, invocation.began, invocation.ended)

    def wait_until(self, game_id, condition):
        """In place of polling, which would spend the run on reads that find nothing new."""
        while not condition(self.games[game_id]):
            self._run.timeline.wait_in(self._waiting[game_id])


def _plain(image):
    return {
        name: int(raw) if kind == "N" else raw for name, typed in image.items() for kind, raw in typed.items()
    }
