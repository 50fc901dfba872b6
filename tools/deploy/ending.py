"""The last lines of a deployment: where to play, and which mails to confirm."""

import json
import shlex
import subprocess
from collections.abc import Iterator

from .account import NO_STACK, UNSEEN, Account, Stack
from .request import ROOT
from .settings import DEFAULTS

_SIXTO = ".venv/bin/sixto"


def last_lines(account: Account, before: Stack) -> Iterator[str]:
    after = account.stack()
    # SAM also ends well when it only shows a change set.
    if "ApiUrl" not in after.outputs or after == before:
        return
    old, new = DEFAULTS | before.parameters, DEFAULTS | after.parameters
    has_page = new["WebClient"] == "true"
    yield f"{'Play' if has_page else 'The API is'} at {after.outputs['ApiUrl']}"
    if new["SignUp"] == "invited":
        # A new link ends the last, which a restored table may hold.
        is_unused = before is NO_STACK and not new["RestoredTableName"]
        yield _invitation(account, may_make=is_unused and has_page)
    if before is not UNSEEN:
        yield from _mails(old, new, is_first=before is NO_STACK)


def _invitation(account: Account, may_make: bool) -> str:
    command = [_SIXTO, "admin", "--stack", account.request.stack, *account.flags, "sign-up-link"]
    another = f"For a new sign-up link, which ends the last, run `{shlex.join(command)}`."
    if may_make:
        done = subprocess.run([*command, "--json", "--yes"], cwd=ROOT, stdout=subprocess.PIPE)
        if not done.returncode:
            link = json.loads(done.stdout)["url"]
            return f"Sign up with this link, and pass it on. It lasts seven days: {link}\n{another}"
    return f"Sign-up is by invitation. {another}"


def _mails(old: dict[str, str], new: dict[str, str], is_first: bool) -> Iterator[str]:
    address = new["AlarmEmail"]
    if not address:
        if is_first:
            yield "No alarm will reach you until you deploy with AlarmEmail=you@example.com in PARAMS."
        return
    is_new = address != old["AlarmEmail"]
    if is_new:
        yield f"AWS Notifications has mailed {address}. Confirm the subscription, or no alarm reaches you."
    if new["MonthlyBudget"] != "0" and (is_new or old["MonthlyBudget"] == "0"):
        yield f"The budget verifies {address} in a mail of its own. Open its link within 12 hours."
