from typing import TYPE_CHECKING

from sixto_core.erasure import Eraser
from sixto_core.people.blocks import Blocks
from sixto_core.people.invitations import Invitations
from sixto_core.people.matching import Matching
from sixto_core.people.opponents import Opponents
from sixto_core.people.public_names import PublicNames
from sixto_core.people.rematches import Rematches
from sixto_core.people.reports import Reports
from sixto_core.play.tally import Tally
from sixto_core.store import keys

if TYPE_CHECKING:
    from sixto_core.backend import Backend


class People:
    def __init__(self, backend: "Backend") -> None:
        database, players, now = backend.database, backend.players, backend.now
        games, lists, seating = backend.games, backend.game_lists, backend.seating
        self.names = PublicNames(backend.config.hidden_words, backend.config.allowed_words)
        self.blocks = Blocks(database, players)
        self.reports = Reports(database, players, now)
        self.opponents = Opponents(database, players, lists, self.blocks)
        self.tally = Tally(database, lists, [self.opponents.count, backend.standings.counting.count], now)
        self.invitations = Invitations(
            database, players, lists, seating, self.tally, self.opponents, self.blocks, self.names, now
        )
        self.rematches = Rematches(
            players, games, lists, seating, self.invitations, self.blocks, self.names, now, backend.new_seed
        )
        self.matching = Matching(database, games, lists, self.blocks, now, backend.new_seed)
        self.erasers: dict[str, Eraser] = {
            **dict.fromkeys((keys.INVITED, keys.UNSEEN), seating.forget),
            **dict.fromkeys((keys.BLOCK, keys.BLOCKED_BY), self.blocks.erase),
            **dict.fromkeys((keys.MATCH, keys.FOLDED), lambda item: None),
            keys.OPPONENT: self.opponents.erase,
            keys.REPORT: self.reports.erase,
        }
