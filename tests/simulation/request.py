"""One thing that a person wants, however often it is sent, with all that an action may ask about it."""

import json
import time

from .actions import ACTIONS
from .ledger import kind_of


class Request:
    def __init__(self, run, kind, me, view=None, other=None, seat=None, earlier=None, body=None, path=None):
        self.run, self.chance, self.people = run, run.chance, run.crowd.people
        self.kind, self.action, self.me, self.body, self.path = kind, ACTIONS[kind], me, body, path
        self.view, self.seat, self.game_id = view, seat, view and view["id"]
        self.earlier = earlier
        """The answer to the request that it follows."""
        others = [one for one in self.people.values() if one is not me]
        at_the_table = [one for one in others if view and one.id in self.game.people]
        self.other = other or self.pick(*(at_the_table or others))
        self.any_seat, self.date = (
            self.chance.randrange(4),
            time.strftime("%F", time.gmtime(run.timeline.now)),
        )
        self.number = self.phone = self.method = self.target = None
        self.sends = []
        """Its invocations."""

    def __str__(self):
        # The seed does not fix a browser's keys, so they stay out of the trace.
        body = None if self.kind == "register" else self.body
        return " ".join(
            str(part) for part in (self.me and self.me.id, self.method, self.target, body) if part
        )

    def pick(self, *choices):
        return self.chance.choice(choices) if choices else None

    def made(self, kind):
        """How many items of a kind, such as `game` or `group/result`, its invocations have added."""
        return len({key for send in self.sends for key in send.added if kind_of(key) == kind})

    def own_item(self, sort_key):
        return self.run.ledger.items.get((f"player#{self.me.id}", sort_key), {})

    @property
    def game(self):
        """As it is stored now. `view` is what the person last saw."""
        return self.run.ledger.games[self.game_id]

    @property
    def turn(self):
        return self.view["turn"]["number"]

    @property
    def link(self):
        return self.view["watchUrl"].rpartition("/")[2]

    @property
    def query(self):
        names_a_seat = self.seat is not None and "companions" in self.view["you"]
        return f"?after=0&seat={self.seat}" if names_a_seat else "?after=0"

    @property
    def group_id(self):
        return self.run.ledger.group_id

    @property
    def group(self):
        """Its stored details, or `None` if there is no group now."""
        item = self.run.ledger.items.get((f"group#{self.group_id}", "-"))
        return item and json.loads(item["details"])

    @property
    def members(self):
        return [one for _, one, *_ in self.group["members"]] if self.group else []
