"""A group and its members."""

from tests.support.people import play_out

SHORT = {"rules": {"maxTurns": 2}}


def _lines(totals):
    return [{"memberId": member_id, "total": total} for member_id, total in totals.items()]


class Club:
    def __init__(self, owner, *members):
        self.owner, self.people = owner, [owner, *members]
        view = owner.send("POST", "/v1/groups", {"name": "Friday dice"}).ok
        self.id, self.path = view["id"], f"/v1/groups/{view['id']}"
        for member in members:
            self.admit(member)

    @classmethod
    def of(cls, world, size):
        return cls(*(world.person(f"Member {number}") for number in range(size)))

    def admit(self, person):
        return person.send("POST", f"/v1/group-invites/{self.view()['inviteCode']}/join").ok

    def send(self, method, rest="", body=None, by=None, key=None):
        return (by or self.owner).send(
            method, self.path + rest, body, {"Idempotency-Key": key} if key else {}
        )

    def view(self, query="", by=None):
        return self.send("GET", query, by=by).ok

    def rows(self, query="", by=None):
        return {
            row["name"]: (row["points"], row["played"], row["won"]) for row in self.view(query, by)["table"]
        }

    def results(self, by=None):
        return self.send("GET", "/results?limit=100", by=by).ok["results"]

    def add(self, name):
        return self.send("POST", "/members", {"name": name}).ok["id"]

    def names(self):
        return [member["name"] for member in self.view()["members"]]

    def rename(self, member_id, name, by=None):
        return self.send("PATCH", f"/members/{member_id}", {"name": name}, by)

    def merge(self, member_id, into, by=None):
        return self.send("POST", f"/members/{member_id}/merge", {"into": into}, by)

    def enter(self, totals, by=None, key=None, **more):
        return self.send("POST", "/results", {"totals": _lines(totals), **more}, by, key)

    def correct(self, result_id, totals=None, by=None, **more):
        return self.send("PUT", f"/results/{result_id}", {"totals": totals and _lines(totals), **more}, by)

    def deal(self, size, people=None, key=None):
        named = [one.id for one in people or self.people]
        return self.send("POST", "/rounds", {"members": named, "tableSize": size, **SHORT}, key=key)

    def leave(self, person, by=None):
        return self.send("DELETE", f"/members/{person.id}", by=by or person)

    def start(self, host, *guests):
        game = host.create(groupId=self.id, seats=1 + len(guests), **SHORT)["id"]
        for guest in guests:
            assert guest.post(game, "accept").ok
        return game

    def play(self, host, *guests):
        return play_out(self.start(host, *guests), [host, *guests])
