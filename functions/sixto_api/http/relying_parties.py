"""The hosts that a passkey may belong to, and the pages and apps that may use one."""

import re
from base64 import urlsafe_b64encode

from .call import Call

_IP_ADDRESS = re.compile(r"[\d.]+|\[.*\]")
_FINGERPRINT = re.compile("[0-9a-fA-F]{64}")


def rp_ids(call: Call) -> list[str]:
    """First the host that was called. An IP address, which a proxy may call, comes after any name."""
    hosts = dict.fromkeys(re.sub(r"^.*://|:\d+$", "", site) for site in _sites(call))
    return sorted(hosts, key=lambda host: _IP_ADDRESS.fullmatch(host) is not None)


def origins(call: Call) -> list[str]:
    """An iOS app gives the site's own origin, and an Android app the hash of its signing certificate."""
    typed = (fingerprint.replace(":", "") for fingerprint in call.backend.config.android_fingerprints)
    hashes = (urlsafe_b64encode(bytes.fromhex(one)).decode() for one in typed if _FINGERPRINT.fullmatch(one))
    return _sites(call) + [f"android:apk-key-hash:{one.rstrip('=')}" for one in hashes]


def _sites(call: Call) -> list[str]:
    config = call.backend.config
    return [site.lower() for site in (call.origin(), config.public_url, config.gateway_url) if site]
