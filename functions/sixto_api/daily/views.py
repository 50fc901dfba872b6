from sixto_core import words
from sixto_core.games import dates
from sixto_core.games.game import HOST, Game
from sixto_core.services.daily.overview import Outcome, Overview
from sixto_core.times import timestamp

from . import responses

_SQUARES = "🟥🟧🟨🟩🟦🟪"


def day_view(day: Overview, public_url: str, language: str) -> responses.Day:
    view: responses.Day = {
        "date": day.date,
        "closesAt": timestamp(dates.closes_at(day.date)),
        "played": sum(day.totals.values()),
        "streak": day.streak,
        "bestStreak": day.best_streak,
        "progress": "not_begun",
    }
    if day.seed:
        view["seed"] = day.seed.hex()
    if day.game:
        view["gameId"] = day.game.id
        view["progress"] = (
            "done" if day.outcome else "playing" if day.game.status == "playing" else "given_up"
        )
    if day.game and day.outcome:
        view["total"], view["botTotal"] = day.outcome.total, day.outcome.bot_total
        view["beaten"] = round(day.outcome.beaten, 4)
        view["totals"] = [{"total": total, "count": count} for total, count in day.totals.items()]
        view["shareText"] = _share_text(day.game, day.outcome, public_url, language)
    return view


def _share_text(game: Game, outcome: Outcome, public_url: str, language: str) -> str:
    """A few lines for a chat. They count each row's marks, since where those are would tell the dice."""
    rows = zip(_SQUARES, game.require_table().sheet(HOST).marks, strict=True)
    total = words.say(language, "share.total", total=outcome.total)
    streak = words.say(language, "share.streak", streak=outcome.streak)
    lines = [
        f"Sixto {game.daily}",
        f"🎲 {total} · 🤖 {outcome.bot_total}" + (f" · 🔥 {streak}" if outcome.streak > 1 else ""),
        " ".join(f"{square}{marks.bit_count()}" for square, marks in rows),
        f"{public_url}/#/daily",
    ]
    return "\n".join(lines)
