"""A player's latest recovery key signs in, and no other. A phone that was signed out stays out."""

import math

from ..phone import answer_of
from .accounts import deletions
from .bans import ban_of


def check(run):
    deleted, issuers = deletions(run), {}
    for invocation in run.functions.invocations:
        answer = invocation.request and invocation.request.phone and answer_of(invocation)
        if not answer or answer.status == 503:
            continue
        request = invocation.request
        if answer.status != 401 and request.phone.signed_out_at < invocation.began:
            yield "signed-out token works", invocation
        if request.kind == "recovery key" and answer.status == 201:
            issuers[answer.json["recoveryKey"]] = invocation
        elif request.kind == "recover":
            issuer = issuers[request.body["recoveryKey"]]
            player_id = issuer.request.player_id
            changes = run.ledger.item_between(
                (f"player#{player_id}", "recovery#"), invocation.began, invocation.ended
            )
            is_latest = [change.by is issuer for change in changes]
            began, acknowledged = deleted.get(player_id, (math.inf, math.inf))
            if answer.status != 201:
                may_be_banned = ban_of(run, player_id).may_stand(invocation.began, invocation.ended)
                if all(is_latest) and invocation.ended < began and not may_be_banned:
                    yield "recovery key refused", invocation
            elif (
                not any(is_latest)
                or acknowledged < invocation.began
                or answer.json["player"]["id"] != player_id
            ):
                yield "dead recovery key works", invocation
