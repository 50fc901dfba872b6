from functools import partial
from typing import TYPE_CHECKING

from sixto_core.accounts import claims
from sixto_core.accounts.identities import Identities
from sixto_core.accounts.recovery import Recovery
from sixto_core.accounts.transfers import Transfers
from sixto_core.erasure import Eraser
from sixto_core.store import keys

if TYPE_CHECKING:
    from sixto_core.backend import Backend


class SignIns:
    def __init__(self, backend: "Backend") -> None:
        database, players = backend.database, backend.players
        self.transfers = Transfers(database, players, backend.now)
        self.identities = Identities(database, players)
        self.recovery = Recovery(database, players)
        self.erasers: dict[str, Eraser] = {
            **dict.fromkeys((keys.IDENTITY, keys.TRANSFER), partial(claims.release, database)),
            keys.RECOVERY: lambda item: None,
            # A token that worked until now may have a request in flight.
            keys.SESSION: lambda session: True,
        }
