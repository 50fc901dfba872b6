"""Bugs that are planted between the product and the table, so that they need none of its names.

A bug gets a request and the function that asks the table, and gives the status and the answer.
"""

from .functions import running
from .product import with_seats
from .table import WRITES


def no_bug(operation, request, ask):
    return ask(operation, request)


def games_saved_without_a_condition(operation, request, ask):
    for write in _writes_in(operation, request):
        if "Item" in write and _is_of(write["Item"], "game#"):
            for name in ("ConditionExpression", "ExpressionAttributeNames", "ExpressionAttributeValues"):
                write.pop(name, None)
    return ask(operation, request)


def only_first_pages(operation, request, ask):
    status, answer = ask(operation, request)
    answer.pop("LastEvaluatedKey", None)
    return status, answer


def pointers_hidden_from_the_clock(operation, request, ask):
    status, answer = ask(operation, request)
    if running().function == "clock" and "Items" in answer:
        answer["Items"] = [item for item in answer["Items"] if not _is_of(item, "active#")]
    return status, answer


def games_left_out_of_the_index(operation, request, ask):
    for write in _writes_in(operation, request):
        if "Item" in write and _is_of(write["Item"], "game#"):
            write["Item"] = {name: value for name, value in write["Item"].items() if "wake" not in name}
    return ask(operation, request)


def resignations_backdated(operation, request, ask):
    for write in _writes_in(operation, request):
        if "Item" in write and _is_of(write["Item"], "game#"):
            write["Item"] = with_seats(
                write["Item"],
                lambda seat: seat._replace(resigned_at=seat.resigned_at and seat.resigned_at - 60),
            )
    return ask(operation, request)


def views_forget_who_is_away(operation, request, ask):
    status, answer = ask(operation, request)
    for items in answer.get("Responses", {}).values() if _is_for("view") else ():
        items[:] = [
            with_seats(item, lambda seat: seat._replace(timeouts=0, away_at=None))
            if "state" in item
            else item
            for item in items
        ]
    return status, answer


def queries_denied(is_denied_to):
    def bug(operation, request, ask):
        if operation == "Query" and is_denied_to(running()):
            return 400, {"__type": "AccessDeniedException", "message": "The role may not query"}
        return ask(operation, request)

    return bug


def never_stored(*prefixes):
    return _keeping_only(lambda write: not _is_of(write.get("Item") or write["Key"], prefixes))


def never_deleted(*prefixes):
    return _keeping_only(lambda write: "Item" in write or not _is_of(write["Key"], prefixes))


def skipped_by(kind, prefix):
    """One kind of request does not write these items."""
    return _keeping_only(
        lambda write: not (_is_for(kind) and _is_of(write.get("Item") or write["Key"], prefix))
    )


def unseen_by(kind, prefix):
    """One kind of request does not find these items."""

    def bug(operation, request, ask):
        status, answer = ask(operation, request)
        if _is_for(kind):
            if "Item" in answer and _is_of(answer["Item"], prefix):
                del answer["Item"]
            for items in answer.get("Responses", {}).values():
                items[:] = [item for item in items if not _is_of(item, prefix)]
        return status, answer

    return bug


def _is_for(kind):
    return running().request and running().request.kind == kind


def _keeping_only(is_kept):
    """Other writes succeed and do nothing. The rest of their transaction goes ahead."""

    def bug(operation, request, ask):
        writes = _writes_in(operation, request)
        if writes and not any(map(is_kept, writes)):
            return 200, {}
        if "TransactItems" in request:
            request["TransactItems"] = [part for part in request["TransactItems"] if is_kept(*part.values())]
        return ask(operation, request)

    return bug


def _writes_in(operation, request):
    if "TransactItems" in request:
        return [write for part in request["TransactItems"] for write in part.values()]
    return [request] if operation in WRITES else []


def _is_of(item, prefixes):
    return any(item[name]["S"].startswith(prefixes) for name in ("pk", "sk"))
