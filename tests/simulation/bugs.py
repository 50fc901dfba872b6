"""Bugs that are planted between the product and the table, so that they need none of its names.

A bug gets a request and the function that asks the table, and gives the status and the answer.
"""

from tests.support.faults import WRITES

from .functions import running
from .product import with_game


def no_bug(operation, request, ask):
    return ask(operation, request)


def games_saved_without_a_condition(operation, request, ask):
    for write in _writes_in(operation, request):
        if "Item" in write and _is_of(write["Item"], "game#"):
            for name in ("ConditionExpression", "ExpressionAttributeNames", "ExpressionAttributeValues"):
                write.pop(name, None)
    return ask(operation, request)


def queries_denied_to(kind):
    def bug(operation, request, ask):
        if operation == "Query" and _is_for(kind):
            return 400, {"__type": "AccessDeniedException", "message": "The role may not query"}
        return ask(operation, request)

    return bug


def stored_without(attribute, prefix):
    def bug(operation, request, ask):
        for write in _writes_in(operation, request):
            if "Item" in write and _is_of(write["Item"], prefix):
                write["Item"] = {
                    name: value for name, value in write["Item"].items() if attribute not in name
                }
        return ask(operation, request)

    return bug


def _games_read_as(kind, change):
    def bug(operation, request, ask):
        status, answer = ask(operation, request)
        for items in answer.get("Responses", {}).values() if _is_for(kind) else ():
            items[:] = [with_game(item, change) if "state" in item else item for item in items]
        return status, answer

    return bug


def _with_the_slow_taken_for_bots(game):
    decided = game.table.record.decisions
    seats = (seat if decided[n] else seat._replace(bot="easy") for n, seat in enumerate(game.seats))
    return game._replace(seats=tuple(seats))


watchers_overlook_the_slow = _games_read_as("watch", _with_the_slow_taken_for_bots)
clock_forgets_who_counts = _games_read_as("clock", lambda game: game._replace(counted=()))


def never_stored(prefix):
    return _skipping(lambda write: _is_of(write.get("Item") or write["Key"], prefix))


def never_deleted(prefix):
    return _skipping(lambda write: "Key" in write and _is_of(write["Key"], prefix))


def skipped_by(kind, prefix):
    return _skipping(lambda write: _is_for(kind) and "Item" in write and _is_of(write["Item"], prefix))


def _is_for(kind):
    """An action, or a function."""
    return kind in (running().function, running().request and running().request.kind)


def _skipping(is_skipped):
    """These writes succeed and do nothing. The rest of their transaction goes ahead."""

    def bug(operation, request, ask):
        writes = _writes_in(operation, request)
        if writes and all(map(is_skipped, writes)):
            return 200, {}
        if parts := request.get("TransactItems"):
            request["TransactItems"] = [part for part in parts if not is_skipped(*part.values())]
        return ask(operation, request)

    return bug


def _writes_in(operation, request):
    if "TransactItems" in request:
        return [write for part in request["TransactItems"] for write in part.values()]
    return [request] if operation in WRITES else []


def _is_of(item, prefix):
    return any(item[name]["S"].startswith(prefix) for name in ("pk", "sk"))
