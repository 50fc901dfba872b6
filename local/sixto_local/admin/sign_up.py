"""Letting new players into a server that takes them by invitation."""

from sixto_core.services.accounts import sign_up_codes
from sixto_core.times import DAY

from ..trouble import Trouble
from .context import Admin
from .terminal import Report
from .times import moment

_MOST_DAYS = 365
_DEFAULT_URL = "http://localhost:8000"


def sign_up_link(admin: Admin, days: int) -> Report:
    if not 1 <= days <= _MOST_DAYS:
        raise Trouble(f"--days must be 1 to {_MOST_DAYS}")
    admin.confirm("make a link with which anybody can sign up, and end the last one")
    code, expires_at = sign_up_codes.issue(admin.backend, "link", days * DAY)
    # After the #, so that the code reaches no log.
    url = f"{admin.backend.config.public_url or _DEFAULT_URL}/#/welcome/{code}"
    return Report({"code": code, "url": url, "expiresAt": moment(expires_at)})
