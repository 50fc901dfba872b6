"""The life of a stack, from the last release to its removal, with a new one beside it."""

import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .admin import look_after
from .checks import expect, failure_of
from .download import fetch_the_download
from .emulator import TODAY, aws
from .first_try import deploy_closed, fail_and_clear_up, meet_the_checks, sign_up_only_with
from .games import play_on, start_a_game
from .moving import move_there_and_back
from .stacks import Stack, make

LAST_RELEASE = "a4d4c40"
MAIN, TRIAL = Stack("sixto"), Stack("trial")
_FUNCTIONS = ("ApiFunction", "ClockFunction", "NotifierFunction", "WebFunction")
# One tick of the schedule, and some time for the run.
_TICK_SECONDS = 75
_STARTED = time.monotonic()


def rehearse(scratch: Path, arch: str) -> None:
    deploy_the_last_release(scratch / LAST_RELEASE, arch)
    games = [start_a_game(MAIN.url, bots) for bots in ([], ["hard"])]
    upgrade(arch)
    for game in games:
        play_on(game)
    _passed(f"A stack of the release {LAST_RELEASE} is upgraded, and its games were played to their end.")
    look_after(MAIN, games)
    _passed("`sixto admin` counts, shows and exports what the API stored, and the API obeys its ban.")
    fetch_the_download(MAIN.url)
    _passed("The web function serves each file of the download whole.")

    # A smoke test mostly waits for the schedule, so the stacks go on side by side.
    with ThreadPoolExecutor() as meanwhile:
        upgraded = meanwhile.submit(smoke_test_with_and_without_permissions)
        meet_the_checks(TRIAL)
        _passed("`make deploy` stops with no credentials, no region, a budget here, or settings beyond 4 KB.")
        fail_and_clear_up(TRIAL, arch)
        _passed("After a failed first try it names a command that clears the way.")
        code = deploy_closed(TRIAL, arch)
        TRIAL.smoke_test(2 * _TICK_SECONDS)
        _passed("A new stack with sign-up by invitation passes the smoke test.")
        switch_maintenance(arch)
        _passed("A parameter alone reaches the functions, there and back, and no old version stays.")
        sign_up_only_with(code, TRIAL)
        _passed("Strangers are turned away, and the first link outlasts the smoke test and two deployments.")
        refusal = failure_of(lambda: TRIAL.deploy(arch, "DomainName=play.example.com"))
        expect("Give both" in refusal, f"a domain without a certificate was not refused:\n{refusal}")
        _passed("A domain without a certificate is refused.")
        move_there_and_back(TRIAL, arch, scratch)
        _passed("Players move from a data folder to a stack and back. Their answers stay, and they play on.")
        upgraded.result()

    remove_both()
    _passed("The stacks are removed. One spared the other's uploads, and the tables stay.")


def deploy_the_last_release(folder: Path, arch: str) -> None:
    archive = subprocess.run(["git", "archive", LAST_RELEASE], cwd=TODAY, capture_output=True)
    expect(not archive.returncode, f"git lacks the release {LAST_RELEASE}: run `git fetch --unshallow`")
    folder.mkdir()
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    # It borrows today's SAM CLI.
    (folder / ".tools").symlink_to(TODAY / ".tools")
    make("--old-file=sam", "deploy", f"ARCH={arch}", folder=folder)


def upgrade(arch: str) -> None:
    """Upgrade the main stack. That needs maintenance, because it raises the stored format."""
    MAIN.deploy(arch, "Maintenance=true", is_built=False)
    expect("503" in failure_of(lambda: MAIN.get("/v1/rules")), "the API was open during the upgrade")
    expect(not _is_protected(MAIN.resource("Table")), "the upgrade did not keep ProtectTable=false")
    MAIN.deploy(arch, "Maintenance=false ProtectTable=true")
    expect(MAIN.get("/v1/health").get("release") not in (None, "unknown"), "health names no release")
    expect(MAIN.get("/v1/config").get("signUp") == "open", "the upgrade did not leave sign-up open")


def switch_maintenance(arch: str) -> None:
    TRIAL.deploy(arch, "Maintenance=true LiveUpdates=false")
    expect("503" in failure_of(lambda: TRIAL.get("/v1/rules")), "Maintenance=true did not reach the API")
    TRIAL.deploy(arch, "Maintenance=false LiveUpdates=true")
    TRIAL.get("/v1/rules")
    for function in _FUNCTIONS:
        expect(len(TRIAL.versions(function)) == 1, f"{function} has the versions {TRIAL.versions(function)}")


def smoke_test_with_and_without_permissions() -> None:
    MAIN.smoke_test(2 * _TICK_SECONDS)
    _passed("The upgraded stack passes the smoke test.")
    iam = aws("iam")
    iam.delete_role_policy(RoleName=MAIN.resource("ClockRole"), PolicyName="clock")
    iam.detach_role_policy(RoleName=MAIN.resource("NotifierRole"), PolicyArn=MAIN.resource("UseTable"))
    iam.detach_role_policy(RoleName=MAIN.resource("ApiRole"), PolicyArn=MAIN.resource("UseSockets"))
    failure = failure_of(lambda: MAIN.smoke_test(_TICK_SECONDS))
    for part in ("socket", "schedule", "stream"):
        expect(f"The {part} does not work" in failure, f"the smoke test missed a broken {part}:\n{failure}")
    _passed("With permissions taken out of three roles, the smoke test names socket, schedule and stream.")


def remove_both() -> None:
    uploads, tables = MAIN.uploads(), [stack.resource("Table") for stack in (MAIN, TRIAL)]
    expect(uploads and TRIAL.uploads(), "a stack has no uploads under its own prefix")
    make("remove", f"STACK={TRIAL.name}", "ARGS=--no-prompts")
    expect(not TRIAL.exists() and not TRIAL.uploads(), "the trial stack or its uploads are still there")
    expect(MAIN.uploads() == uploads, "removing one stack deleted the other's uploads")
    MAIN.get("/v1/health")
    make("remove", "ARGS=--no-prompts")
    expect(not MAIN.exists() and not aws("lambda").list_functions()["Functions"], "the stack is still there")
    protected = [_is_protected(table) for table in tables]
    expect(all(protected), f"the tables' deletion protection is {protected}")


def _is_protected(table: str) -> bool:
    found = aws("dynamodb").describe_table(TableName=table)["Table"]
    # The emulator keeps the parameter's text, where AWS makes it a boolean.
    return str(found.get("DeletionProtectionEnabled")).lower() == "true"


def _passed(what: str) -> None:
    print(f"{time.monotonic() - _STARTED:4.0f} s  {what}", flush=True)
