"""Pouring one account into another, its heir, in steps that may be cut off anywhere.

One transaction makes the other's profile a tombstone that names the heir. From there it goes like a
deletion, but each kind of item says what the heir gets of it. Neither starts another merge until the
tombstone is gone.
"""

from collections.abc import Collection
from functools import partial

from sixto_core.errors import Code, Refused
from sixto_core.games.merging import unrated_for
from sixto_core.services.accounts import endings, erasure, identities, passkeys, players
from sixto_core.services.accounts.bans import SUSPENSION
from sixto_core.services.accounts.merges import Merge, dropped
from sixto_core.services.accounts.players import MAX_SESSIONS, PLAYER, SESSION, Profile, Session
from sixto_core.services.backend import Backend
from sixto_core.services.daily.streaks import CALENDAR
from sixto_core.services.games import lists, saving
from sixto_core.services.groups import membership
from sixto_core.services.groups.group import MAX_JOINS
from sixto_core.services.holidays.seats import HOLIDAY
from sixto_core.services.people import blocks
from sixto_core.services.seating import by_merge
from sixto_core.services.standings import tally
from sixto_core.services.standings.standing import STANDING, standing_of
from sixto_core.store import codes
from sixto_core.store.database import ABSENT, Write, key_of, key_of_typed, read_item, waking_at
from sixto_core.store.faults import TryAgain
from sixto_core.store.items import HasTime, Item, UnknownKind
from sixto_core.times import DAY

MERGES_A_DAY = 5
MOST_REMEMBERED = 10

_AT_ONCE = (STANDING, HOLIDAY, CALENDAR)
"""These go with the tombstone, because the seats that follow are rated, timed and counted by them."""


def begin(backend: Backend, heir_id: str, token: str, has_time: HasTime) -> Item | None:
    """End the token's account in favour of the heir. Gives its tombstone, unless nothing is left to do."""
    other_id = token.partition(".")[0]
    if other_id == heir_id:
        return None
    if not codes.is_id(other_id):
        raise _no_such_token()
    for _ in backend.database.attempts():
        own, theirs, session, ban = backend.database.get_many(
            PLAYER.key(heir_id), PLAYER.key(other_id), Session.of(token).key, SUSPENSION.key(other_id)
        )
        heir = players.own_profile(own)
        if players.heir_in(theirs) == heir_id or other_id in heir.merged:
            break
        other = players.settled_profile(theirs) if session else None
        if other is None and endings.heir_of(backend, other_id) == heir_id:
            break
        if other is None:
            raise _no_such_token()
        if other.is_banned or ban:
            raise Refused(Code.OTHER_BANNED, "The operator has banned that account, so it cannot be merged.")
        _require_free(backend, heir, other, has_time)
        _require_room(backend, heir_id, other_id)
        theirs = _end(backend, heir, other)
        if theirs:
            break
    return theirs if players.heir_in(theirs) == heir_id else None


def repeat(backend: Backend, heir_id: str, other_id: str) -> bool:
    """Make a merge again that a restore has undone, whatever the limits. False if the other is banned."""
    keys = PLAYER.key(heir_id), PLAYER.key(other_id)
    heir, other = map(players.own_profile, backend.database.get_many(*keys))
    for earlier in backend.database.get_many(*map(PLAYER.key, heir.merged | other.merged)):
        if earlier and players.heir_in(earlier):
            pour_at_once(backend, earlier, lambda: True)
    if other.is_banned:
        return False
    tally.fold_in(backend, other, lambda: True)
    for _ in backend.database.attempts():
        heir, other = map(players.own_profile, backend.database.get_many(*keys))
        if tombstone := _end(backend, heir, other):
            pour_at_once(backend, tombstone, lambda: True)
            break
    return True


def pour_at_once(backend: Backend, tombstone: Item, has_time: HasTime) -> None:
    """Sign the merged player out, and hand over as much as there is time for, ahead of the clock."""
    key = key_of(tombstone)
    # An account from before the limit has more sessions than went with its profile.
    players.revoke_sessions(backend, key.id, has_time, but=None)
    for typed in backend.database.walk(PLAYER.partition(key.id), after=key.sk):
        if not has_time():
            return
        try:
            pour(backend, tombstone, read_item(typed), is_early=True)
        except Exception:
            backend.logger.exception("An item is left to the clock", extra={"item": key_of_typed(typed).sk})


def pour(backend: Backend, tombstone: Item, item: Item, is_early: bool = False) -> bool:
    """Give one item to the heir. True if another sweep must follow, for what others may add meanwhile."""
    # Read for each item, since nothing may be added to an heir who has been deleted.
    key, heir = key_of(item), players.find(backend, tombstone["mergedInto"])
    if key.kind and (heir is None or key.kind.merge is dropped):
        # As in a deletion, the item stays for what a request in flight may yet do with it.
        is_again = key.kind.erase(backend, item) if is_early else erasure.erase(backend, item)
        return bool(is_again) or heir is None
    if heir is None or key.kind is None or key.kind.merge is None:
        raise UnknownKind(f"{key.kind_name} does not say what a merge does with it")
    take_seat = partial(by_merge.take_seat, backend, key.id, heir.player, "passesRating" in tombstone)
    for _ in backend.database.attempts():
        writes = key.kind.merge(backend, item, Merge(key.id, heir.id, take_seat, is_early))
        if writes is None or _make(backend, writes, Write(key, None, item)):
            break
        if not (item := backend.database.get(key) or {}):
            break
    return True


def _make(backend: Backend, writes: Collection[Write], deletion: Write) -> bool:
    return backend.database.transact([*writes, deletion]) if writes else backend.database.write(deletion)


def _end(backend: Backend, heir: Profile, other: Profile) -> Item | None:
    """Write the tombstone. None if either account has changed since it was read."""
    now, key = int(backend.now()), PLAYER.key(other.id)
    tombstone: Item = {**key._asdict(), "mergedInto": heir.id, **waking_at(now + erasure.GRACE_SECONDS)}
    if _passes_rating(backend, heir.id, other.id):
        tombstone["passesRating"] = 1
    earlier = sorted((heir.merged | other.merged).items(), key=lambda merged: merged[1])
    formerly = " ".join(f"{one}:{time}" for one, time in [*earlier, (other.id, now)][-MOST_REMEMBERED:])
    locked: Item = {"name": other.name, "nameLocked": 1} if other.is_name_locked > heir.is_name_locked else {}
    writes = [
        Write(key, tombstone, players.unchanged(other)),
        Write(PLAYER.key(heir.id), heir.item | locked | {"formerly": formerly}, players.unchanged(heir)),
        Write(SUSPENSION.key(other.id), None, ABSENT),
        endings.writing(backend, "merge", other.id, heir.id),
        *(Write(key_of(one), None) for one in backend.database.query(SESSION.key(other.id), MAX_SESSIONS)),
    ]
    merge = Merge(other.id, heir.id, take_seat=lambda stored: None)
    for kind, item in zip(
        _AT_ONCE, backend.database.get_many(*(one.key(other.id) for one in _AT_ONCE)), strict=True
    ):
        if item and kind.merge:
            writes += [*kind.merge(backend, item, merge), Write(key_of(item), None, item)]
    return tombstone if backend.database.transact(writes) else None


def _passes_rating(backend: Backend, heir_id: str, other_id: str) -> bool:
    """Whether the other's matches will be rated for the heir.

    Only one account's may be, or a player could try matches with spare accounts and keep those that go well.
    """
    if standing_of(backend, heir_id).was_rated:
        return False
    own = by_merge.matches_at_stake(backend, heir_id)
    if not standing_of(backend, other_id).was_rated:
        return not own
    for stored in own:
        saving.apply(backend, stored, lambda game, now: unrated_for(game, heir_id), heir_id)
    return True


def _require_free(backend: Backend, heir: Profile, other: Profile, has_time: HasTime) -> None:
    now = int(backend.now())
    today = sorted(time for time in (heir.merged | other.merged).values() if time > now - DAY)
    if len(today) >= MERGES_A_DAY:
        detail = f"You may merge {MERGES_A_DAY} accounts in 24 hours, with those that they have merged."
        raise Refused(Code.RATE_LIMITED, detail, retryAfter=today[-MERGES_A_DAY] + DAY - now)
    players.settled(backend, *list(heir.merged)[-1:], *list(other.merged)[-1:])
    if not tally.fold_in(backend, other, has_time):
        raise TryAgain("older games are still being counted")


def _require_room(backend: Backend, heir_id: str, other_id: str) -> None:
    def holdings(one: str) -> dict[tuple[str, int], set[str]]:
        return {
            ("games", lists.MAX_UNFINISHED_GAMES): {game.id for game in lists.active(backend, one)},
            ("groups", membership.MAX_GROUPS): {group.id for group in membership.groups_of(backend, one)},
            ("blocks", blocks.MAX_BLOCKS): set(blocks.ids_of(backend, one)) - {heir_id, other_id},
            ("passkeys", passkeys.MAX_PASSKEYS): {key.id for key in passkeys.oldest_first(backend, one)},
            ("identities", identities.MAX_IDENTITIES): {
                link.id for link in identities.linked_to(backend, one)
            },
        }

    theirs = holdings(other_id)
    for (what, most), own in holdings(heir_id).items():
        if len(own | theirs[what, most]) > max(most, len(own)):
            detail = f"Together the two accounts have over {most} {what}. Give some of them up first."
            raise Refused(Code.TOO_MUCH_TO_MERGE, detail, limit=what)
    if any(
        one.find(heir_id) and len(one.joins) >= MAX_JOINS for one in membership.groups_of(backend, other_id)
    ):
        detail = f"A group of both accounts has had {MAX_JOINS} merges. Leave it with one of them first."
        raise Refused(Code.TOO_MUCH_TO_MERGE, detail, limit="groups")


def _no_such_token() -> Refused:
    return Refused(Code.NOT_FOUND, "The other account's token is unknown or was revoked.")
