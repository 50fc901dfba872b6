"""What `make deploy` tells a newcomer, before it builds and after it has deployed."""

import re
import shlex

from sixto_local.demo.phone import Phone

from .checks import expect, failure_of
from .emulator import REGION
from .stacks import Stack, make

_LINK = re.compile(r"Sign up with this link.*/(\S+)")


def meet_the_checks(stack: Stack) -> None:
    _stopped(stack, "There are no AWS credentials", "AWS_ACCESS_KEY_ID=", "AWS_SECRET_ACCESS_KEY=")
    _stopped(stack, "No AWS region is set", "AWS_DEFAULT_REGION=")
    _stopped(stack, f"no budgets in {REGION}", "PARAMS=AlarmEmail=you@example.com MonthlyBudget=20")
    _stopped(stack, "a function holds 4,096", f"PARAMS=HiddenWords={'ж' * 800} AllowedWords={'ж' * 800}")


def fail_and_clear_up(stack: Stack, arch: str) -> None:
    certificate = f"arn:aws:acm:{REGION}:000000000000:certificate/none"
    domain = f"DomainName=play.example.com CertificateArn={certificate} HostedZoneId=NONE"
    expect(
        failure_of(lambda: stack.deploy(arch, domain)), "a stack was deployed into a zone that is not there"
    )
    advice = _stopped(stack, "A failed first try left the stack")
    *remove, flags = shlex.split(advice.split("`")[1])[1:]
    make(*remove, f"{flags} --no-prompts")


def deploy_closed(stack: Stack, arch: str) -> str:
    """Returns the code of the sign-up link."""
    report = stack.deploy(arch, "SignUp=invited AlarmEmail=you@example.com")
    for said in ("only 10 invocations", "Play at http", "mailed you@example.com"):
        expect(said in report, f"the first deployment did not say {said!r}:\n{report[-2000:]}")
    codes = _LINK.findall(report)
    expect(codes, f"the first deployment gave no sign-up link:\n{report[-2000:]}")
    return str(codes[0])


def sign_up_only_with(code: str, stack: Stack) -> None:
    phone = Phone(stack.url)
    refusal = failure_of(lambda: phone.call("POST", "/v1/players", {"name": "Eve"}))
    expect("answered 403" in refusal, f"a stranger was not turned away: {refusal}")
    phone.call("POST", "/v1/players", {"name": "Ada", "inviteCode": code})


def _stopped(stack: Stack, line: str, *variables: str) -> str:
    failure = failure_of(lambda: make("deploy", "BUILD=false", f"STACK={stack.name}", *variables))
    expect(line in failure, f"`make deploy` did not stop with {line!r}:\n{failure}")
    return failure
