"""An acknowledged action's effect is there exactly once, a refused one's is not, and no answer is a 500."""

from itertools import pairwise


def check(run):
    for send in run.functions.invocations:
        if send.function == "API" and send.reply and send.reply.status >= 500 and send.reply.status != 503:
            yield "server error", f"{send} got {send.reply}"
        elif send.effects and (name := _flaw(send)):
            yield name, f"{send} got {send.reply}"


def _flaw(send):
    request, answer, counts = send.request, send.reply, [count for count, _ in send.effects]
    if any(count and count > 1 for count in counts):
        return "applied twice"
    if answer is None or answer.status == 503:
        return None
    if send.is_acknowledged:
        is_undone = request.action.is_final and request.action.effect(request) == 0
        return "acknowledged action lost" if is_undone or all(count == 0 for count in counts) else None
    # A join whose write seemed lost is rightly refused if the host has removed the player since.
    if _has_applied(send) and (counts[-1] or not send.was_disturbed):
        return "refused action applied"
    is_repeat = request.action.is_final and all(counts) and any(map(_has_applied, request.sends))
    is_excused = answer.status == 401 or answer.json["code"] == "banned"
    return "repeat refused" if is_repeat and not is_excused and not _has_other_seat(request) else None


def _has_other_seat(request):
    """After a merge of two who sat in one game, the heir may have the other's seat."""
    if request.seat is None or request.game.table is None:
        return False
    return request.game.find_seat(request.me.id) not in (None, request.game.account_seat(request.seat))


def _has_applied(send):
    return any(was == 0 and now and by is send for (was, _), (now, by) in pairwise(send.effects))
