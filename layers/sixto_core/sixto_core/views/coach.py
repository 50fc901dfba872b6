"""The coach's answers: a hint, and the review of a game."""

import re
from typing import cast

from sixto_core.bots import Choice
from sixto_core.bots.evaluation import Evaluation
from sixto_core.bots.planning import best_choice
from sixto_core.coach.facts import Reason
from sixto_core.coach.reasons import reasons_for_best
from sixto_core.coach.review import Lesson, chances, review
from sixto_core.games.game import Game
from sixto_core.rules import Sight

from . import coach_shapes as shapes
from .game import options_view

_FACTS = [re.sub("_(.)", lambda found: found[1].upper(), name) for name in Reason._fields]


def hint_view(seen: Sight) -> shapes.Hint:
    position = Evaluation(seen)
    return {
        "turn": seen.turn,
        "roll": seen.roll,
        **_choice(seen, best_choice(position)),
        "reasons": _reasons(reasons_for_best(position)),
    }


def review_view(game: Game, seat: int) -> shapes.Review:
    found = review(game.require_table(), seat)
    view: shapes.Review = {
        "turns": list(map(_lesson, found.lessons)),
        "agreed": sum(lesson.own.choice == lesson.best for lesson in found.lessons),
        "lost": found.lost,
        "luck": found.luck,
    }
    if len(game.seats) > 1:
        view["chances"] = [
            {"turn": turn, "seats": [round(chance, 3) for chance in seats]}
            for turn, seats in enumerate(chances(game), 1)
        ]
    return view


def _lesson(lesson: Lesson) -> shapes.ReviewedDecision:
    seen = lesson.seen
    # The choices share a few reasons, which would be most of the answer if each had its own copy.
    shared = dict.fromkeys(reason for one in lesson.tries for reason in one.follows + one.ignores)
    place = {reason: index for index, reason in enumerate(shared)}
    return {
        "turn": seen.turn,
        "roll": seen.roll,
        "yours": _choice(seen, lesson.own.choice),
        "bot": _choice(seen, lesson.best),
        "cost": lesson.own.cost,
        "grade": lesson.own.grade,
        "reasons": _reasons(lesson.reasons),
        "advice": _reasons(lesson.advice),
        "canReroll": not seen.final,
        "options": options_view(seen),
        "choices": [
            {
                "reroll": choice.reroll,
                "colors": list(choice.colors),
                "cost": cost,
                "grade": grade,
                "comparison": comparison,
                "follows": [place[reason] for reason in follows],
                "ignores": [place[reason] for reason in ignores],
            }
            for (choice, cost, grade), comparison, follows, ignores in lesson.tries
        ],
        "choiceReasons": _reasons(list(shared)),
    }


def _choice(seen: Sight, choice: Choice) -> shapes.Choice:
    cells = [option for option in options_view(seen) if option["color"] in choice.colors]
    return {"reroll": choice.reroll, "colors": list(choice.colors), "cells": cells}


def _reasons(reasons: list[Reason]) -> list[shapes.Reason]:
    facts = [
        {name: fact for name, fact in zip(_FACTS, one, strict=True) if fact is not None} for one in reasons
    ]
    return cast(list[shapes.Reason], facts)
