from sixto_core.services.people.opponents import Versus
from sixto_core.services.standings.standing import Standing
from sixto_core.services.standings.statistics import Record
from sixto_core.times import timestamp

from . import responses


def stats_view(standing: Standing) -> responses.Stats:
    return {
        "withPeople": _record(standing.record("withPeople")),
        "withBots": _record(standing.record("withBots")),
        "alone": _record(standing.record("alone")),
        "daily": _record(standing.record("daily")),
    }


def rating_view(standing: Standing) -> responses.Rating:
    rating = standing.rating
    return {"value": rating.value, "games": rating.games, "provisional": rating.is_provisional}


def versus_view(versus: Versus) -> responses.Versus:
    last = timestamp(versus.last / 1000)
    return {"lastPlayedAt": last, "played": versus.played, "won": versus.won, "lost": versus.lost}


def _record(record: Record) -> responses.GameStats:
    view: responses.GameStats = {"played": record.played, "won": record.won, "left": record.left}
    if record.scored:
        view["best"], view["average"] = record.best, round(record.points / record.scored, 1)
    return view
