"""Where each kind of item lives. Secrets enter a key only as a hash."""

import hashlib
from typing import NamedTuple

# What a player's partition holds besides the profile, by the prefix of the sort key.
# ACTIVE, INVITED and DEVICE sort next to each other, so that one query serves a screen or a push.
SESSION = "session#"
DEVICE = "device#"
IDENTITY = "identity#"
TRANSFER = "transfer#"
ACTIVE = "active#"
FINISHED = "finished#"
LEFT = "left#"
HOLIDAY = "holiday#"
RECOVERY = "recovery#"
NOTICE = "notice#"
INVITED = "asked#"
UNSEEN = "unseen#"
OPPONENT = "opponent#"
BLOCK = "hasblocked#"
BLOCKED_BY = "isblockedby#"
REPORT = "report#"
MATCH = "match#"
FOLDED = "folded#"
STANDING = "standing#"


class Key(NamedTuple):
    pk: str
    sk: str = "-"

    @property
    def kind(self) -> str:
        """Such as `game`, or `player/session` for an item under a player."""
        owner = self.pk.partition("#")[0]
        return owner if self.sk == "-" else f"{owner}/{self.sk.partition('#')[0]}"

    @property
    def id(self) -> str:
        return self.pk.partition("#")[2]

    @property
    def prefix(self) -> str:
        return self.sk.partition("#")[0] + "#"

    @property
    def name(self) -> str:
        """What follows the last `#` of the sort key."""
        return self.sk.rpartition("#")[2]


def digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode(errors="surrogatepass")).hexdigest()


def game(game_id: str) -> Key:
    return Key(f"game#{game_id}")


def pushed(game_id: str, version: int) -> Key:
    return Key(f"pushed#{game_id}#{version}")


def invite(code: str) -> Key:
    return Key(f"invite#{code}")


def player(player_id: str) -> Key:
    return Key(f"player#{player_id}")


def under_player(player_id: str, prefix: str, name: str) -> Key:
    return Key(player(player_id).pk, prefix + name)


def holiday(player_id: str) -> Key:
    return under_player(player_id, HOLIDAY, "")


def recovery(player_id: str) -> Key:
    return under_player(player_id, RECOVERY, "")


def standing(player_id: str) -> Key:
    return under_player(player_id, STANDING, "")


def leaderboard(place: str) -> Key:
    return Key("leaderboard#", f"place#{place}")


def counted(game_id: str) -> Key:
    return Key(f"counted#{game_id}")


def match_queue(name: str) -> Key:
    return Key(f"queue#{name}")


def report(name: str) -> Key:
    return Key("reports#", REPORT + name)


def allowance(*parts: str) -> Key:
    return Key(f"allowance#{digest(*parts)[:32]}")


def web_push_key() -> Key:
    return Key("webpushkey#")


def identity(issuer: str, subject: str) -> Key:
    return Key(IDENTITY + digest(issuer, subject))


def transfer(code: str) -> Key:
    return Key(TRANSFER + digest(code))


def push_token(platform: str, token: str) -> Key:
    return Key(f"pushtoken#{digest(platform, token)}")


def rate(caller: str, minute: int) -> Key:
    return Key(f"rate#{digest(caller, str(minute))[:32]}")
