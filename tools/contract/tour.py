"""People who use every operation and meet every error. A new one of either needs a step here."""

from functools import partial
from typing import Any
from unittest.mock import patch

from sixto_api.http.bodies import MAX_BODY_BYTES
from sixto_core.rules import COLORS
from sixto_core.services.accounts.identities import MAX_IDENTITIES
from sixto_core.services.games import lists
from sixto_core.services.groups import group as groups
from sixto_core.services.groups import membership, results, rounds

from .passkey_tour import use_passkeys
from .recording import CALLS_A_MINUTE, Recording, recording

_SHOWN_TURN = 7
_KEY = {"Idempotency-Key": "3f0c1b9e-7a52-4d08-9c61-5be2a7d4f813"}
_ID_TOKEN = {"idToken": "header.claims.signature"}


def take_tour() -> Recording:
    with recording() as api:
        cleo, ben, ada = (
            api.call("create_player", body={"name": name})["token"] for name in ("Cleo", "Ben", "Ada")
        )
        _send_nonsense(api, cleo)
        _play_alone(api, cleo)
        _play_the_daily_game(api, [ben, ada])
        game_id = _fill_lobby(api, ada, ben, cleo)
        _play_to_the_end(api, game_id, [ada, ben])
        _review_a_short_game(api, cleo)
        _play_rematch(api, game_id, [ada, ben])
        _meet_people(api, ada, ben, cleo)
        _run_a_club(api, ada, ben)
        use_passkeys(api, ben)
        _keep_account(api, ada, ben)
        api.call("get_rules")
        api.call("get_health")
        api.call("get_config")
        with api.only_problems():
            _reach_limits(api, ben, cleo)
    return api


def _send_nonsense(api: Recording, token: str) -> None:
    api.call("get_me", "lost")
    with api.configured(sign_up="invited"):
        api.call("create_player", body={"name": "Eve"})
    api.call("get_game", token, game_id="unknown")
    for body in (b"{name: Ada}", b" " * (MAX_BODY_BYTES + 1), {"name": "Ada", "colours": []}):
        api.call("rename", token, body)


def _play_alone(api: Recording, token: str) -> None:
    view = api.call("create_game", token, {"seats": 1, "hints": False})
    for operation in ("get_hint", "rematch", "leave_game", "resign", "get_hint"):
        api.call(operation, token, game_id=view["id"])


def _fill_lobby(api: Recording, host: str, guest: str, latecomer: str) -> str:
    view = api.call("create_game", host, {"seats": 3, "pace": "lockstep", "turnSeconds": 86400}, _KEY)
    api.call("create_game", host, {}, _KEY)
    in_game, invited = partial(api.call, game_id=view["id"]), partial(api.call, code=view["inviteCode"])
    invited("get_invite")
    in_game("start_game", host)
    in_game("resign", host)
    invited("join_game", guest)
    in_game("leave_game", guest)
    invited("join_game", guest)
    in_game("start_game", guest)
    in_game("start_game", host)
    invited("join_game", latecomer)
    return str(view["id"])


def _play_to_the_end(api: Recording, game_id: str, tokens: list[str]) -> None:
    while _decide(api, game_id, tokens):
        pass


def _review_a_short_game(api: Recording, token: str) -> None:
    """The review of a whole game would be half of the contract."""
    with api.only_problems():
        game_id = api.call("create_game", token, {"bots": ["easy"], "rules": {"maxTurns": 2}})["id"]
        _play_to_the_end(api, game_id, [token])
    api.call("get_review", token, game_id=game_id)


def _play_rematch(api: Recording, finished_id: str, tokens: list[str]) -> None:
    game_id = api.call("rematch", tokens[0], game_id=finished_id)["id"]
    in_game = partial(api.call, game_id=game_id)
    while (turn := in_game("get_game", tokens[0])["turn"])["number"] < _SHOWN_TURN:
        _decide(api, game_id, tokens)
    active, other = tokens[turn["activeSeat"]], tokens[1 - turn["activeSeat"]]
    in_turn = partial(in_game, turn=_SHOWN_TURN)
    in_game("get_hint", other)
    in_turn("reroll", other)
    in_turn("send_marks", other, {"roll": 1, "colors": []})
    in_turn("send_marks", other, {"roll": 1, "colors": []}, turn=_SHOWN_TURN + 1)
    decision = in_turn("reroll", active)["you"]["decision"]
    in_turn("send_marks", other, {"roll": 1, "colors": []})
    in_turn("send_marks", active, {"roll": 2, "colors": COLORS})
    in_game("get_hint", active)
    in_turn("send_marks", active, _marks(decision))
    in_turn("send_marks", active, {"roll": 2, "colors": []})
    _bring_to_life(api, game_id, active)
    in_game("get_game", other)
    in_game("get_history", other, after=_SHOWN_TURN - 2)
    in_game("resume", other)
    api.call("list_games", other)
    in_game("resign", other)


def _bring_to_life(api: Recording, game_id: str, token: str) -> None:
    in_game = partial(api.call, token=token, game_id=game_id)
    in_game("get_socket_address")
    with api.configured(socket_url=""):
        in_game("get_socket_address")
    in_game("react", body={"reaction": "lucky", "turn": in_game("get_game")["turn"]["number"]})
    api.call("watch_game", code=in_game("share_game")["code"], after=_SHOWN_TURN - 2)
    in_game("stop_sharing")


def _decide(api: Recording, game_id: str, tokens: list[str]) -> bool:
    for token in tokens:
        if decision := api.call("get_game", token, game_id=game_id)["you"].get("decision"):
            api.call("send_marks", token, _marks(decision), game_id=game_id, turn=decision["turn"])
            return True
    return False


def _marks(decision: Any) -> dict[str, Any]:
    colors = [option["color"] for option in decision["options"] if option["skips"] <= 2]
    return {"roll": decision["roll"], "colors": colors}


def _meet_people(api: Recording, host: str, guest: str, stranger: str) -> None:
    api.run_clock()
    guest_id = api.call("list_opponents", host)["opponents"][0]["id"]
    api.call("get_profile", host, player_id=guest_id)
    api.call("get_leaderboard", host)
    first, second, third, _ = (api.call("create_game", host, {"invite": [guest_id]}) for _ in range(4))
    api.call("create_game", stranger, {"invite": [guest_id]})
    api.call("accept_invitation", guest, game_id=first["id"])
    api.call("decline_invitation", guest, game_id=second["id"])
    api.call("remove_player", host, game_id=third["id"], player_id=guest_id)
    match = api.call("find_match", stranger, {"seats": 3, "speed": "live"}, _KEY)
    api.call("list_matches", guest)
    api.call("find_match", guest, {"seats": 3, "speed": "live"})
    api.call("fill_match", stranger, game_id=match["id"])
    api.call("leave_game", guest, game_id=match["id"])
    api.call("fill_match", stranger, game_id=match["id"])
    api.call("fill_match", host, game_id=first["id"])
    api.call("report", stranger, {"playerId": guest_id, "reason": "stalling", "note": "They never move."})
    api.call("block", stranger, player_id=guest_id)
    api.call("list_blocks", stranger)
    api.call("unblock", stranger, player_id=guest_id)


def _play_the_daily_game(api: Recording, tokens: list[str]) -> None:
    today = api.today()
    api.call("begin_daily_game", tokens[0], date="2020-02-20")
    for token in tokens:
        _play_to_the_end(api, api.call("begin_daily_game", token, date=today)["id"], [token])
        api.call("share_game", token, game_id=api.call("get_day", token, date=today)["gameId"])


def _run_a_club(api: Recording, owner: str, member: str) -> None:
    group = api.call("create_group", owner, {"name": "Friday dice"}, _KEY)
    in_group, invited = partial(api.call, group_id=group["id"]), partial(api.call, code=group["inviteCode"])
    invited("get_group_invite")
    ids = [one["id"] for one in invited("join_group", member)["members"]]
    ids.append(in_group("add_member", owner, {"name": "Gran"}, _KEY)["id"])
    totals = [{"memberId": one, "total": total} for one, total in zip(ids, (150, 180, 150), strict=True)]
    wrong, right = (in_group("enter_result", member, {"totals": totals}) for _ in range(2))
    in_group("delete_result", member, result_id=wrong["id"])
    in_group("correct_result", member, {"endedAt": f"{api.today()}T00:00:00Z"}, result_id=right["id"])
    twin = in_group("add_member", owner, {"name": "Benny"})["id"]
    for name in ("Gran", "Ben on paper"):
        in_group("rename_member", owner, {"name": name}, member_id=twin)
    for gone in (ids[0], ids[2], twin):
        in_group("merge_member", owner, {"into": ids[1]}, member_id=gone)
    [dealt] = in_group("deal_round", owner, {"members": ids, "tableSize": 4}, _KEY)["games"]
    in_group("watch_group_game", owner, game_id=dealt["id"])
    in_group("get_group", owner)
    in_group("list_results", owner)
    in_group("get_group_day", owner, date=api.today())
    api.call("list_groups", owner)
    with (
        api.only_problems(),
        patch.multiple(rounds, ROUNDS_A_DAY=1),
        patch.multiple(results, ENTERED_A_DAY=1),
    ):
        in_group("deal_round", owner, {"members": ids})
        in_group("enter_result", member, {"totals": totals})
    with patch.multiple(groups, MAX_MEMBERS=1), patch.multiple(membership, MAX_GROUPS=1):
        in_group("add_member", owner, {"name": "Kid"})
        api.call("create_group", owner, {"name": "Another"})
    _play_to_the_end(api, dealt["id"], [owner, member])
    in_group("get_group", owner)
    with api.only_problems():
        played = in_group("list_results", owner)["results"][0]["id"]
        in_group("correct_result", owner, {"totals": totals}, result_id=played)
    in_group("renew_group_code", member)
    in_group("renew_group_code", owner)
    in_group("start_season", owner, {"number": 2})
    in_group("delete_result", member, result_id=right["id"])
    in_group("change_group", owner, {"name": "Saturday dice", "rules": {"marksBeforeTarget": 3}})
    in_group("remove_member", owner, member_id=ids[1])
    in_group("delete_group", owner)


def _keep_account(api: Recording, token: str, other: str) -> None:
    device = partial(api.call, device_id="9d2e6c40-1f3b-4a77-8e15-c0b4d6a2f598")
    device("register_device", token, {"platform": "apns", "pushToken": "0123456789abcdef" * 4})
    device("get_device", token)
    device("remove_device", token)
    api.call("link_identity", token, _ID_TOKEN)
    api.call("link_identity", other, _ID_TOKEN)
    [linked] = api.call("list_identities", token)["identities"]
    api.call("export_my_data", api.call("create_player", body={"name": "Eve"})["token"])
    for operation in ("create_recovery_key", "set_cookie", "sign_out_others", "withdraw_transfer_codes"):
        api.call(operation, token)
    api.call("take_holiday", token, {"days": 1})
    api.call("end_holiday", token)
    api.call("take_holiday", token, {"days": 30})
    api.call("take_holiday", token, {"days": 7})
    api.call("merge_account", token, {"token": api.call("create_player", body={"name": "Ada"})["token"]})
    api.call("find_match", token, {})
    api.call("get_me", token)
    api.call("rename", token, {"name": "Ada L."})
    api.call("unlink_identity", token, identity_id=linked["id"])
    code = api.call("create_transfer_code", token)["code"]
    tablet = api.call("sign_in", body={"transferCode": code, "deviceName": "Ada's tablet"})["token"]
    first_phone = api.call("list_sessions", tablet)["sessions"][-1]
    api.call("end_session", tablet, session_id=first_phone["id"])
    api.call("delete_me", tablet)
    api.call("sign_out", api.call("create_player", body={"name": "Eve", "deviceName": "Pixel 9"})["token"])


def _reach_limits(api: Recording, host: str, guest: str) -> None:
    code = api.call("create_game", host)["inviteCode"]
    # Past the minute that the rate limit has counted so far.
    api.wait(500)
    # Really filling the list would nearly double the tour's time.
    with patch.object(lists, "is_full", return_value=True):
        api.call("create_game", host)
    for number in range(MAX_IDENTITIES + 1):
        api.call("link_identity", guest, {"idToken": f"token-{number}"})
    api.call("join_game", guest, code=code)
    api.call("join_game", api.call("create_player", body={"name": "Dan"})["token"], code=code)
    with patch("sixto_core.services.people.blocks.MAX_BLOCKS", 0):
        api.call("block", guest, player_id=api.call("get_me", host)["id"])
    for _ in range(CALLS_A_MINUTE // 10):
        api.call("create_transfer_code", guest)
    api.lock_name(api.call("get_me", guest)["id"])
    api.call("rename", guest, {"name": "Another"})
    with patch.object(lists, "MAX_UNFINISHED_GAMES", 0):
        api.call("merge_account", api.call("create_player", body={"name": "Ben"})["token"], {"token": guest})
    api.ban(api.call("get_me", guest)["id"])
    api.call("merge_account", host, {"token": guest})
    api.call("get_me", guest)
