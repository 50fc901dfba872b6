"""Three to six people, some with several phones, who do at each moment what the table of actions says.

They play short games at the same moment, on stale views and on the second of a deadline. Some go silent.
"""

from collections import Counter

from .actions import ACTIONS
from .phone import Phone
from .request import Request
from .sitting import Sitting


class Person:
    def __init__(self, run, name):
        self._run, self.name, self.id = run, name, None
        self.phones, self.requests = [], []
        session = self.do("sign up", body={"name": name}).ok
        self.id = session["player"]["id"]
        self.add_phone(session, run.timeline.now)

    def add_phone(self, session, signing_in_at):
        self.phones.append(Phone(self._run, self, session["token"], signing_in_at))

    def sends(self, kind):
        return [send for request in self.requests if request.kind == kind for send in request.sends]

    def read(self, path):
        return self.do("read", path=path).ok

    def do(self, kind, view=None, **scene):
        """Send an action's request, and set off what races it and what follows it."""
        run, request = self._run, Request(self._run, kind, self, view, **scene)
        action, crowd = request.action, run.crowd
        self.requests.append(request)
        request.number = len(self.requests)
        working = [phone for phone in self.phones if not phone.is_refused] or self.phones
        phones = {"any": working, "first": self.phones[:1], "new": [Phone(run)]}[action.phone]
        request.phone = request.pick(*(self.phones[:1] if kind == "read" else phones))
        request.method, request.target = action.route.format(r=request).split(" ")
        request.body = request.body or action.body(request)
        crowd.set_off("beside", kind, self, view, seat=request.seat, other=request.other)
        answer = request.phone.send(request)
        if answer and answer.status < 300:
            action.then(request, answer.json)
            view = answer.json if "you" in (answer.json or ()) else view
            crowd.set_off("after", kind, self, view, other=request.other, earlier=answer.json)
        return answer


class Crowd:
    def __init__(self, run):
        self._run = run
        self.people, self.is_lively = {}, False
        self.seated = set()
        """The (player id, game id) pairs that have a `Sitting`."""
        self._done = Counter()

    def sign_up(self, count):
        people = [Person(self._run, f"Person {number}") for number in range(count)]
        self.people = {person.id: person for person in people}
        return people

    def gather(self):
        people = self.sign_up(self._run.chance.randint(3, 6))
        self.is_lively = True
        for person in people:
            self.moment("arrival", person)

    def notice(self, game):
        """Whoever has got a seat, by whatever request, comes to the game."""
        for player_id in game.people if self.is_lively else ():
            if (player_id, game.id) not in self.seated:
                self.seated.add((player_id, game.id))
                self._run.soon(Sitting(self._run, self.people[player_id], game.id).attend, within=(0.2,))

    def moment(self, name, person, view=None, **scene):
        self.set_off("beside", name, person, view, **scene)
        self.set_off("after", name, person, view, **scene)

    def set_off(self, when, moment, person, view, **scene):
        run, spans = self._run, (0.02, 0.1) if when == "beside" else (0.05, 0.05, 5, 30, 300)
        for kind, action in ACTIONS.items() if self.is_lively else ():
            if how_often := getattr(action, when).get(moment):
                for _ in range(int(how_often + run.chance.random())):
                    run.soon(self._act, kind, person, view, scene, within=spans)

    def _act(self, kind, person, view, scene):
        action, draft = ACTIONS[kind], Request(self._run, kind, person, view, **scene)
        if self._done[kind] < action.most and action.needs(draft) and (actor := action.by(draft)):
            self._done[kind] += 1
            actor.do(kind, view, **(scene if actor is person else {}))
