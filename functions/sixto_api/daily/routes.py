from sixto_core.services.daily import days
from sixto_core.services.daily.overview import overview
from sixto_core.views.game_shapes import GameView

from ..games.access import show
from ..http.call import Call
from ..http.languages import tag_of
from ..http.routing import Routes
from .requests import DayQuery
from .responses import Day
from .views import day_view

routes = Routes(tag="daily")


@routes("POST", "/v1/daily/<date>", creates=True, refusals="day_not_open")
def begin_daily_game(call: Call, date: str) -> GameView:
    """Begin or open your game of a date

    You have one game for each date, and can begin it while it is that day anywhere on Earth. Play it like any
    other. It is in no list of games and sends no push.

    A date is open for 50 hours. For example, 5 January opens on 4 January at 10:00 UTC, and closes on 6
    January at 12:00 UTC. A game that is unfinished then ends as abandoned. No stand-in plays for you, and
    neither a holiday, an outage nor the operator moves that time. A ban leaves the game as it is, since
    nobody waits for it.

    The game has no rematch, and does not count towards your limit of games. If you resign, you cannot begin
    that date again. Until the date has closed, nothing gives you the seed or a roll that you have not had,
    even if you resign.
    """
    return show(call, days.begin(call.backend, call.profile().player, date))


@routes("GET", "/v1/daily/<date>")
def get_day(call: Call, date: str, query: DayQuery) -> Day:
    """Read a date of the daily game, and your streak

    It has the others' totals once you have played your own game to its end.
    """
    language = (tag_of(query.language) or "").partition("-")[0]
    return day_view(overview(call.backend, call.session().player_id, date), call.public_url(), language)
