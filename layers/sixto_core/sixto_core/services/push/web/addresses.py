"""A subscription's address is a user's input, so nothing is sent to one that is not a push service's."""

import re

SERVICES = (
    "fcm.googleapis.com, jmt<digits>.google.com, updates.push.services.mozilla.com, "
    "*.push.apple.com or *.notify.windows.com"
)

# The whole address in one narrow pattern, so that no URL parser can find another host in it.
_ADDRESS = re.compile(
    r"""(https://(?:
        fcm\.googleapis\.com
        | jmt[0-9]+\.google\.com
        | updates\.push\.services\.mozilla\.com
        | (?:[a-z0-9-]{1,63}\.){1,5}(?:push\.apple|notify\.windows)\.com
    ))(?::443)?/[A-Za-z0-9._~:/?@!$&'()*+,;=%-]*""",
    re.VERBOSE,
)


def service_of(address: str) -> str | None:
    """The origin of the push service, or None if the address is not at one."""
    found = _ADDRESS.fullmatch(address)
    return found[1] if found else None
