"""Opening and closing a game's sockets. A browser can send only an address, so that holds a ticket."""

import secrets

from sixto_core.errors import Code, Refused
from sixto_core.services.accounts import players
from sixto_core.services.accounts.merges import dropped
from sixto_core.services.accounts.newest import make_room
from sixto_core.services.accounts.players import SESSION, Session
from sixto_core.services.backend import Backend
from sixto_core.services.games import nudging, saving
from sixto_core.services.games.nudging import SOCKET_SECONDS, Socket, Sockets
from sixto_core.services.games.saving import Stored
from sixto_core.store import codes
from sixto_core.store.database import key_of, waking_at
from sixto_core.store.items import Item, ItemKind, Key

MAX_SOCKETS = 5
TICKET_SECONDS = 60

TICKET = ItemKind("player/ticket", merge=dropped, is_exported=False)
"""A ticket that lets a `session` open one socket to a `game`."""
SOCKET = ItemKind(
    "player/socket",
    erase=lambda backend, item: _hang_up(backend, item),
    merge=dropped,
    wake=lambda backend, key, has_time: _wake(backend, key),
    is_exported=False,
)
"""An open socket: its `game`, `session` and `order`. It has `wakeAt` if the clock must close it."""
CONNECTION = ItemKind("connection")
"""The `player` whose socket it is. The gateway names only the connection when that ends."""


def issue_ticket(backend: Backend, session: Session, game_id: str) -> str:
    if not backend.config.socket_url:
        raise Refused(Code.SOCKETS_OFF, "This server has no live updates. Poll the game instead.")
    ticket = f"{session.player_id}.{secrets.token_urlsafe(24)}"
    item: Item = {"game": game_id, "session": session.id, "expiresAt": int(backend.now()) + TICKET_SECONDS}
    backend.database.put(_ticket_key(ticket), item)
    return ticket


def connect(backend: Backend, ticket: str, connection: str) -> None:
    """Add a socket to its ticket's game. At the limit, the player's oldest gives way."""
    session, game_id = _redeem(backend, ticket)
    key, now = SOCKET.key(session.player_id, connection), int(backend.now())

    def with_this_one(stored: Stored) -> Sockets:
        socket = Socket(now, stored.game.mark_of(key.id))
        return nudging.still_open({**stored.sockets, connection: socket}, stored.game, now)

    order, expiry = make_room(backend, key.id, SOCKET, MAX_SOCKETS), {"expiresAt": now + SOCKET_SECONDS}
    backend.database.put(key, {"game": game_id, "session": session.id, "order": order, **expiry})
    backend.database.put(CONNECTION.key(connection), {"player": key.id, **expiry})
    saving.change_sockets(backend, game_id, with_this_one)
    # This writes and then looks, and whatever closes sockets does the opposite, so one sees the other.
    signed_in, is_kept = backend.database.get_many(session.key, key)
    if not (_is_good(signed_in) and is_kept):
        _forget(backend, key, game_id)
        raise players.unknown_token()


def disconnect(backend: Backend, connection: str) -> None:
    owner = backend.database.get(CONNECTION.key(connection))
    if owner and (socket := backend.database.get(SOCKET.key(owner["player"], connection))):
        _forget(backend, key_of(socket), socket["game"])


def close_signed_out(backend: Backend, player_id: str) -> None:
    """Close the sockets whose sessions have ended or are banned."""
    sockets = backend.database.query(SOCKET.key(player_id), 2 * MAX_SOCKETS)
    sessions = backend.database.get_many(*(SESSION.key(player_id, socket["session"]) for socket in sockets))
    for socket, session in zip(sockets, sessions, strict=True):
        if _is_good(session):
            continue
        if backend.config.socket_url:
            _hang_up(backend, socket)
        else:
            # The operator's command cannot reach the gateway, so the clock does.
            backend.database.put(key_of(socket), socket | waking_at(int(backend.now())))


def _redeem(backend: Backend, ticket: str) -> tuple[Session, str]:
    """Use the ticket up. It opens one socket, so the player's rate limit bounds their connections."""
    key = _ticket_key(ticket)
    found = backend.database.get(key) if codes.is_id(key.id) else None
    if found and found["expiresAt"] > backend.now() and backend.database.delete(key, {"game": found["game"]}):
        return Session(key.id, found["session"]), found["game"]
    raise Refused(Code.UNAUTHENTICATED, "This address is unknown, used, or over a minute old.")


def _is_good(session: Item | None) -> bool:
    return session is not None and "banned" not in session


def _wake(backend: Backend, key: Key) -> None:
    if socket := backend.database.get(key):
        _hang_up(backend, socket)


def _hang_up(backend: Backend, socket: Item) -> None:
    nudging.close(backend, key_of(socket).name)
    _forget(backend, key_of(socket), socket["game"])


def _forget(backend: Backend, socket: Key, game_id: str) -> None:
    saving.change_sockets(
        backend,
        game_id,
        lambda stored: {one: kept for one, kept in stored.sockets.items() if one != socket.name},
    )
    backend.database.delete(CONNECTION.key(socket.name))
    backend.database.delete(socket)


def _ticket_key(ticket: str) -> Key:
    return TICKET.key(ticket.partition(".")[0], codes.digest(ticket))
