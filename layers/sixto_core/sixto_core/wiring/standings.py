from typing import TYPE_CHECKING

from sixto_core.erasure import Eraser
from sixto_core.standings.counting import Counting
from sixto_core.standings.leaderboard import Leaderboard
from sixto_core.store import keys

if TYPE_CHECKING:
    from sixto_core.backend import Backend


class Standings:
    def __init__(self, backend: "Backend") -> None:
        self.leaderboard = Leaderboard(backend.database, backend.now)
        self.counting = Counting(backend.database, backend.games, self.leaderboard, backend.now)
        self.erasers: dict[str, Eraser] = {keys.STANDING: self.leaderboard.erase}
