"""Finding players."""

import unicodedata

from sixto_core.services.accounts.players import PLAYER, Profile
from sixto_core.services.people.name_filter import without_accents

from .context import Admin
from .terminal import Report
from .times import moment, past_time


def players(admin: Admin, name: str | None, since: str | None, only_banned: bool) -> Report:
    earliest = past_time(since, admin.backend.now()) if since is not None else None
    found = [
        profile
        for profile in admin.scan([PLAYER], Profile.of)
        if profile
        and _plain(name or "") in _plain(profile.name)
        and (earliest is None or (profile.created_at or 0) >= earliest)
        and (profile.is_banned or not only_banned)
    ]
    found.sort(key=lambda profile: (-(profile.created_at or 0), profile.id))
    rows = [listed(profile) | {"banned": profile.is_banned} for profile in found]
    return Report({"found": len(rows), "players": rows})


def listed(profile: Profile) -> dict[str, object]:
    return {"id": profile.id, "name": profile.name, "createdAt": moment(profile.created_at)}


def _plain(name: str) -> str:
    return without_accents(unicodedata.normalize("NFKC", name).strip().casefold())
