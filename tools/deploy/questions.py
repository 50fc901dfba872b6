"""What a first deployment asks at a terminal."""

import re
from collections.abc import Mapping

from rich.prompt import Prompt

from .settings import DEFAULTS, PARAMETERS


def ask(given: Mapping[str, str]) -> dict[str, str]:
    """The answers, as parameters."""
    answers = {}
    if "AlarmEmail" not in given:
        answers["AlarmEmail"] = _address(has_budget=given.get("MonthlyBudget", "0") != "0")
    if "SignUp" not in given:
        answers["SignUp"] = Prompt.ask(
            "Is sign-up open to anybody, or only to those who are invited?",
            choices=PARAMETERS["SignUp"]["AllowedValues"],
            default=DEFAULTS["SignUp"],
            case_sensitive=False,
        )
    return {name: answer for name, answer in answers.items() if answer}


def _address(has_budget: bool) -> str:
    question = "Which address should alarms be mailed to?" + ("" if has_budget else " (Enter for none)")
    while True:
        address = Prompt.ask(question).strip()
        if not re.fullmatch(PARAMETERS["AlarmEmail"]["AllowedPattern"], address):
            print("That is not a mail address, such as you@example.com.")
        elif has_budget and not address:
            print("MonthlyBudget needs an address to send its warnings to.")
        else:
            return address
