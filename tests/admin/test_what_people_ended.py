"""A restore brings back nothing that a player or the operator has ended since the backup."""

import json
import shutil

import pytest

from sixto_core.services import features
from sixto_core.services.accounts import erasure, identities, players
from sixto_core.services.accounts.identities import Identity
from sixto_local import cli
from tests.admin.stacks import REGION, stacks
from tests.support.authenticator import Authenticator
from tests.support.clubs import Club
from tests.support.people import Person, play_out
from tests.support.world import DAY, World

pytestmark = pytest.mark.slow

IDENTITY = Identity("https://issuer.example", "subject")


class Backup:
    """Either a file for `restore`, or a copy of the folder for `after-restore`."""

    def __init__(self, site, place, is_file):
        self.site, self.place, self.is_file = site, place, is_file

    def make(self):
        self.site.world.stack.save()
        if self.is_file:
            self.site.json("backup", str(self.place))
        else:
            self.site.world.data_folder.close()
            shutil.copytree(self.site.folder, self.place)
            self.site.start()

    def restore(self, *options):
        site = self.site
        if self.is_file:
            return site.json("restore", str(self.place), "--replace", *options)
        now, old = site.world.stack.now(), site.folder.with_name("old")
        site.world.data_folder.close()
        shutil.rmtree(old, ignore_errors=True)
        site.folder.rename(old)
        shutil.copytree(self.place, site.folder)
        site.start()
        site.world.stack.move_clock(int(now - site.world.stack.now()))
        return site.json("after-restore", "--notes-from", str(old), *options)


@pytest.fixture(params=["restore", "after-restore"])
def backup(site, tmp_path, request):
    return Backup(site, tmp_path / "backup", request.param == "restore")


def status(person):
    return person.send("GET", "/v1/games").status


def settle(world):
    for _ in range(3):
        world.advance(60)


def unlink(person):
    [linked] = person.send("GET", "/v1/me/identities").ok["identities"]
    assert person.send("DELETE", f"/v1/me/identities/{linked['id']}").status == 204


def remove_passkey(person):
    [passkey] = person.send("GET", "/v1/me/passkeys").ok["passkeys"]
    assert person.send("DELETE", f"/v1/me/passkeys/{passkey['id']}").status == 204


def ways_in(world, passkey):
    owner = world.backend.database.get(IDENTITY.key)
    return passkey.sign_in(world.send).status, owner and owner["player"]


def test_phones_keys_codes_passkeys_and_sign_ins_stay_ended(world, backup):
    ada, bo = world.person(), world.person("Bo")
    lost, old_key, code, bos_key = (
        ada.another_phone(),
        ada.recovery_key(),
        ada.transfer_code(),
        bo.recovery_key(),
    )
    (passkey := Authenticator()).register(ada)
    identities.link(world.backend, ada.id, IDENTITY)
    backup.make()
    assert lost.send("DELETE", "/v1/sessions/current").status == 204
    ada.recovery_key(), world.sign_in(transferCode=code), remove_passkey(ada), unlink(ada)

    for _ in range(2):
        report = backup.restore()
        counts = ("phonesSignedOut", "recoveryKeysEnded", "passkeysRemoved", "signInsUnlinked", "notChecked")
        assert [report[name] for name in counts] == [1, 1, 1, 1, None]
        assert (status(lost), status(ada), ways_in(world, passkey)) == (401, 200, (401, None))
        proofs = ({"recoveryKey": old_key}, {"transferCode": code}, {"recoveryKey": bos_key})
        assert [world.sign_in(**proof).status for proof in proofs] == [401, 401, 201]
        assert ada.send("GET", "/v1/me/passkeys").ok["passkeys"] == []


def test_a_sign_in_that_went_to_another_player_before_the_backup_stays_theirs(world, backup):
    ada, bo = world.person(), world.person("Bo")
    identities.link(world.backend, ada.id, IDENTITY)
    unlink(ada)
    world.advance(60)
    identities.link(world.backend, bo.id, IDENTITY)
    backup.make()
    world.advance(60)
    assert ada.merge(bo).status == 202
    backup.restore()
    assert world.backend.database.get(IDENTITY.key)["player"] == ada.id


def test_a_deleted_account_stays_deleted_with_its_name_and_its_companion(world, backup):
    gone, bo = world.person("Gone for good"), world.person("Bo")
    club = Club(gone, bo)
    lobby, _ = gone.bring("Gone's child", seats=3)
    game = bo.join(lobby["inviteCode"])["id"]
    gone.take_holiday(5), gone.add_device()
    backup.make()
    gone.send("DELETE", "/v1/me")
    settle(world)

    assert backup.restore()["accountsDeleted"] == 1

    assert status(gone) == 401
    assert "Gone" not in str([bo.view(game), club.view(by=bo)])
    settle(world)
    assert not [item for item in world.items_but_endings() if gone.id in str(item)]


def test_a_mistaken_prune_is_undone_for_good_and_other_notes_still_hold(site, world, backup):
    guest, ada = world.person("Guest"), world.person()
    lost = ada.another_phone()
    ada.recovery_key()
    world.advance(2 * DAY)
    backup.make()
    lost.send("DELETE", "/v1/sessions/current")
    assert site.json("prune", "--older-than", "1")["deleted"] == 1
    settle(world)

    assert backup.restore("--undo-deletions")["accountsBroughtBack"] == 1
    assert (status(guest), status(lost)) == (200, 401)
    backup.restore()
    assert status(guest) == 200


def test_bans_are_kept_with_their_terms_and_none_is_lifted_by_its_absence(site, world, backup):
    game, [rude, other] = world.game(2)
    pardoned, served = world.person("Pardoned"), world.person("Served")
    site.json("ban", pardoned.id)
    backup.make()
    site.json("ban", rude.id, "--reason", "Rude", "--days", "9"), site.json("ban", served.id, "--days", "1")
    site.json("unban", pardoned.id)
    world.stack.move_clock(2 * DAY)

    assert backup.restore()["bansApplied"] == 1

    assert (status(pardoned), status(served)) == (403, 200)
    assert rude.send("GET", "/v1/games").json["banReason"] == "Rude"
    assert other.view(game)["seats"][0]["status"] == "away"
    world.advance(8 * DAY)
    assert status(rude) == 200


def test_merges_are_made_again_and_count_once(world, backup):
    first, second, last = map(world.person, ("First", "Second", "Last"))
    games = [one.create(seats=1, rules={"maxTurns": 2})["id"] for one in (first, second, last)]
    play_out(first.create(seats=1)["id"], [first])
    (passkey := Authenticator()).register(first)
    identities.link(world.backend, first.id, IDENTITY)
    settle(world)
    backup.make()
    for heir, other in ((second, first), (last, second)):
        assert heir.merge(other).status == 202
        settle(world)
    remove_passkey(last), unlink(last)
    before = last.profile()

    assert backup.restore()["accountsMerged"] == 2

    assert (status(first), status(second), ways_in(world, passkey)) == (401, 401, (401, None))
    assert {one["id"] for one in last.games()["games"]} == set(games)
    settle(world)
    assert last.profile() == before


@pytest.mark.parametrize("fate", ["lives", "is banned", "is deleted"])
def test_an_account_that_was_merged_into_a_newer_one_shares_its_fate(site, world, backup, fate):
    game, [old] = world.game(1)
    (passkey := Authenticator()).register(old)
    key = old.recovery_key()
    backup.make()
    heir = world.person("Newer than the backup")
    assert heir.merge(old).status == 202
    settle(world)
    if fate != "lives":
        site.json("ban" if fate == "is banned" else "delete", heir.id)

    report = backup.restore()

    assert (status(old), world.sign_in(recoveryKey=key).status) == (401, 401)
    assert report["mergedIntoLostAccounts"] == ([] if fate == "is deleted" else [old.id])
    if fate == "is deleted":
        assert passkey.sign_in(world.send).status == 401
    elif fate == "is banned":
        assert site.json("player", old.id)["banned"]
    else:
        again = Person(world.send, world.sign_in(transferCode=site.json("transfer-code", old.id)["code"]).ok)
        assert (again.view(game)["status"], passkey.sign_in(world.send).status) == ("playing", 201)
    backup.restore()
    assert (status(old), world.sign_in(recoveryKey=key).status) == (401, 401)


def test_a_sign_up_link_that_was_replaced_stays_ended(site, world, backup):
    ended = site.json("sign-up-link")["code"]
    backup.make()
    site.json("sign-up-link")
    backup.restore()
    world.backend.config = world.backend.config._replace(sign_up="invited")
    assert world.send("POST", "/v1/players", {"name": "Bo", "inviteCode": ended}).status == 403


def test_a_ban_outlasts_the_restore_of_a_backup_from_before_its_player(site, world, tmp_path):
    world.person()
    site.json("backup", str(tmp_path / "old"))
    rude = world.person("Rude")
    site.json("backup", str(tmp_path / "new"))
    site.json("ban", rude.id)
    for name in ("old", "new"):
        site.json("restore", str(tmp_path / name), "--replace")
    assert status(rude) == 403


def test_it_says_what_it_could_not_check(site, world, tmp_path):
    world.person()
    site.json("backup", str(tmp_path / "file"))
    assert "deleted accounts" in site.json("after-restore")["notChecked"]
    assert "not a data folder" in site.run("after-restore", "--notes-from", "nowhere", "--yes").err
    assert "in use now" in site.run("after-restore", "--notes-from", str(site.folder), "--yes").err
    World(folder=tmp_path / "unrelated").data_folder.close()
    assert site.json("after-restore", "--notes-from", str(tmp_path / "unrelated"))["notChecked"]
    world.stack.move_clock(2000 * DAY)
    assert "400 days" in site.json("restore", str(tmp_path / "file"), "--replace")["notChecked"]


@pytest.mark.parametrize("old_table", ["own", "earlier", None])
def test_a_stack_on_a_restored_table_goes_by_the_table_before(monkeypatch, capsys, old_table):
    with stacks(monkeypatch, sixto={"Maintenance": "true", "RestoredTableName": "restored"}) as make_table:
        restored = make_table("restored")
        deleted, banned = (players.create_guest(restored, name).player.id for name in ("Ada", "Bo"))
        if old_table:
            old = make_table(old_table)
            for item in restored.database.scan()[0]:
                old.client("dynamodb").put_item(TableName=old_table, Item=item)
            erasure.begin(old, deleted, lambda: True)
            features.ban(old, banned)
        named = ["--notes-from", "earlier"] if old_table == "earlier" else []
        assert (
            cli.main(
                ["admin", "--region", REGION, "--stack=sixto", "--json", "--yes", "after-restore", *named]
            )
            == 0
        )
        left = {one.id: one.is_banned for one in players.living(restored, deleted, banned).values()}
    assert left == ({banned: True} if old_table else {deleted: False, banned: False})
    assert bool(json.loads(capsys.readouterr().out)["notChecked"]) == (old_table is None)
