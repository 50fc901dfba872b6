"""The real functions on moto, with a clock that stands still until a test moves it."""

import json

from sixto_local.data_folder import DataFolder
from sixto_local.gateway import Gateway
from sixto_local.lambda_events import body_of, headers_of, http_event
from sixto_local.stack import Stack, keep_web_push, numbered_seeds
from tests.support.people import Answer, Person, encode

START = 1_800_000_000
TODAY = "2027-01-15"
HOUR = 3600
DAY = 24 * HOUR


class World:
    def __init__(self, seed=0, folder=None, post_web_push=keep_web_push, **environment):
        self.data_folder, self.wall = DataFolder(folder), START
        self.stack = Stack(
            self.data_folder,
            environment,
            wall=lambda: self.wall,
            new_seed=numbered_seeds(seed),
            post_web_push=post_web_push,
        )
        self.backend = self.stack.backend
        self.dynamodb = self.backend.client("dynamodb")

    def send(self, method, target, body=None, headers=None, source_ip="127.0.0.1"):
        event = http_event(method, target, {"host": "sixto.test", **(headers or {})}, encode(body), source_ip)
        answer = Gateway(self.stack).route(event)
        return Answer(answer["statusCode"], headers_of(answer), body_of(answer))

    def person(self, name="Ada"):
        return Person.sign_up(self.send, name)

    def sign_in(self, **proof):
        return self.send("POST", "/v1/sessions", proof)

    def game(self, people=2, **settings):
        """A game in play: its id, and its people in the order of their seats."""
        host, *guests = everybody = [self.person(f"Person {seat}") for seat in range(people)]
        view = host.create(seats=people + len(settings.get("bots", ())), **settings)
        for guest in guests:
            guest.join(view["inviteCode"])
        return view["id"], everybody

    def advance(self, seconds):
        self.stack.advance(seconds)

    def pause(self, seconds):
        """Let time pass with the server away, and then run the clock."""
        self.stack.run_clock()
        self.wall += seconds
        self.stack.run_clock()

    def pushes(self):
        """Those sent since the last look."""
        self.stack.run_notifier()
        pushes = list(self.stack.pushes)
        self.stack.pushes.clear()
        return pushes

    def pushed_kinds(self):
        return [push["kind"] for push in self.pushes()]

    def items(self):
        pages = self.dynamodb.get_paginator("scan").paginate(TableName=self.backend.config.table_name)
        return [item for page in pages for item in page["Items"]]

    def items_but_endings(self):
        """Without the notes of what people ended, which keep a deleted player's id."""
        return [item for item in self.items() if not item["pk"]["S"].startswith("ended#")]

    def put(self, item):
        self.dynamodb.put_item(TableName=self.backend.config.table_name, Item=item)

    def reset_to(self, items):
        for item in self.items():
            key = {name: item[name] for name in ("pk", "sk")}
            self.dynamodb.delete_item(TableName=self.backend.config.table_name, Key=key)
        self.stack.aws.restore(items)

    def game_item(self, game):
        return next(item for item in self.items() if item["pk"]["S"] == f"game#{game}")

    def break_game(self, game):
        self.put(self.game_item(game) | {"state": {"B": b"not a game"}})

    def forget_creation_dates(self):
        """The first release stored none, so its players' games have yet to be counted."""
        for item in self.items():
            self.put({name: value for name, value in item.items() if name != "createdAt"})

    def record_calls(self, service="dynamodb"):
        """A list that gains (operation, request) for each call from now on."""
        calls = []

        def record(model, params, **_):
            calls.append((model.name, json.loads(params["body"]) if service != "sns" else params["body"]))

        self.backend.client(service).meta.events.register("before-call", record)
        return calls
