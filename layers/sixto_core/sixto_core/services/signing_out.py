"""Ending sessions and the ways into an account, with the devices and sockets that came with them."""

from collections.abc import Callable

from sixto_core.errors import Code, Refused
from sixto_core.services.accounts import identities, passkeys, sessions
from sixto_core.services.accounts.players import Session
from sixto_core.services.accounts.sessions import Phone
from sixto_core.services.backend import Backend
from sixto_core.services.live import sockets
from sixto_core.services.push import registration
from sixto_core.store import codes
from sixto_core.store.items import HasTime


def sign_out(backend: Backend, session: Session) -> None:
    sessions.end(backend, session)
    try:
        registration.unregister(backend, session.player_id, lambda device: device.session == session)
        sockets.close_signed_out(backend, session.player_id)
    except Exception:
        # The app has no token to send it again with, and need not: a device is silent without its session.
        backend.logger.exception("A device or a socket that was signed out is not tidied away")


def sign_out_another(backend: Backend, own: Session, session_id: str, has_time: HasTime) -> None:
    if not codes.is_id(session_id):
        raise Refused(Code.NOT_FOUND, "This is no session's id. GET /v1/sessions lists yours.")
    _end(backend, own, lambda phone: phone.id == session_id, has_time)


def sign_out_others(backend: Backend, own: Session, has_time: HasTime) -> None:
    _end(backend, own, lambda phone: True, has_time)


def remove_passkey(backend: Backend, own: Session, passkey_id: str, has_time: HasTime) -> None:
    passkeys.remove(backend, own.player_id, passkey_id)
    _end(backend, own, lambda phone: phone.via == passkey_id, has_time)


def unlink_identity(backend: Backend, own: Session, linked_id: str, has_time: HasTime) -> None:
    identities.unlink(backend, own.player_id, linked_id)
    _end(backend, own, lambda phone: phone.via == linked_id, has_time)


def _end(backend: Backend, own: Session, matches: Callable[[Phone], bool], has_time: HasTime) -> None:
    sessions.end_others(backend, own, matches, has_time)
    # By what is gone, not by what has just ended, so that a resend finishes a request that was cut off.
    sockets.close_signed_out(backend, own.player_id)
    registration.unregister(
        backend, own.player_id, lambda device: backend.database.get(device.session.key) is None
    )
