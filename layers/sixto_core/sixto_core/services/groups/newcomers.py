"""Who may make an account. It stands in this room because a group's code is one way in."""

from contextlib import suppress

from sixto_core.errors import Code, Refused
from sixto_core.services.accounts import players, sign_up_codes
from sixto_core.services.accounts.rate_limit import count_sign_up
from sixto_core.services.backend import Backend
from sixto_core.services.games import saving
from sixto_core.services.seating import lobbies

from . import membership


def admit(backend: Backend, address: str, name: str, code: str | None) -> None:
    """Every way of making a player asks here first."""
    if backend.config.sign_up == "invited":
        _require_invitation(backend, name, code)
    count_sign_up(backend, address)


def _require_invitation(backend: Backend, name: str, code: str | None) -> None:
    if code is None:
        detail = "This server is by invitation. Send the inviteCode of a game, a group or the operator."
        raise Refused(Code.INVITATION_NEEDED, detail)
    if sign_up_codes.is_good(backend, code) or _is_a_players(backend, code):
        sign_up_codes.note_admission(backend, code, name)
    elif not sign_up_codes.is_resend(backend, code, name):
        detail = "This invite code is wrong, or no longer lets anybody in. Check it, or ask for a new one."
        raise Refused(Code.INVITATION_NEEDED, detail)


def _is_a_players(backend: Backend, code: str) -> bool:
    # A deleted player's lobby may wait for the clock, and a banned one's group for somebody to take it over.
    inviter = _inviter(backend, code)
    profile = players.settled(backend, inviter).get(inviter) if inviter else None
    return profile is not None and not profile.is_banned


def _inviter(backend: Backend, code: str) -> str | None:
    """The owner of the group with this code, or the host of the lobby, if that has a free seat."""
    with suppress(Refused):
        return membership.invited_to(backend, code).owner_id
    with suppress(Refused):
        game = saving.catch_up(backend, lobbies.invited_to(backend, code))
        if lobbies.may_join(backend, game, None):
            return game.people[0]
    return None
