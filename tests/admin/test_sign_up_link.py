import json

import boto3
import pytest

from sixto_local import cli
from sixto_local.embedded import REGION, TABLE
from sixto_local.process import running_server
from tests.admin.stacks import cloudformation
from tests.support.moto_server import moto_server
from tests.support.people import over_http
from tests.support.world import DAY


def lets_in(world, link, name):
    world.backend.config = world.backend.config._replace(sign_up="invited")
    return world.send("POST", "/v1/players", {"name": name, "inviteCode": link["code"]}).status == 201


@pytest.mark.parametrize(("flags", "days"), [([], 7), (["--days", "1"], 1)])
def test_a_link_lasts_its_days_and_ends_the_last(site, world, flags, days):
    old, new = (site.json("sign-up-link", *flags) for _ in range(2))
    assert new["url"] == f"http://localhost:8000/#/welcome/{new['code']}"
    assert new["code"] not in str(world.items())
    assert not lets_in(world, old, "Ada")
    world.advance(days * DAY - 1)
    assert lets_in(world, new, "Bo")
    world.advance(1)
    assert not lets_in(world, new, "Cy")


def test_a_link_leads_to_the_public_address(site, monkeypatch):
    monkeypatch.setenv("SIXTO_PUBLIC_URL", "https://dice.example/")
    assert site.json("sign-up-link")["url"].startswith("https://dice.example/#/")


@pytest.mark.parametrize("days", ["0", "366"])
def test_a_wrong_number_of_days_is_refused(site, days):
    outcome = site.run("sign-up-link", "--days", days, "--yes")
    assert (outcome.code, outcome.err) == (1, "sixto: --days must be 1 to 365\n")


@pytest.mark.slow
def test_the_smoke_test_and_the_demo_get_into_a_closed_stack(monkeypatch, capsys):
    def sixto(*arguments):
        cli.main(arguments)
        return "".join(capsys.readouterr())

    monkeypatch.setenv("SIXTO_SIGN_UP", "invited")
    monkeypatch.setenv("AWS_DEFAULT_REGION", REGION)
    assert "dice follow from the seed" in sixto("demo")
    with (
        moto_server() as aws,
        running_server(f"--dynamodb-url={aws}") as server,
        cloudformation({"sixto": {}}, ApiUrl=server.url, TableName=TABLE, FunctionLogGroup="logs") as stacks,
    ):
        monkeypatch.setenv("AWS_ENDPOINT_URL", aws)
        monkeypatch.setenv("AWS_ENDPOINT_URL_CLOUDFORMATION", stacks)
        link = json.loads(sixto("admin", "--stack=sixto", "sign-up-link", "--yes", "--json"))
        assert link["url"] == f"{server.url}/#/welcome/{link['code']}"

        assert "The API is alive" in sixto("smoke", "--wait=0")
        keys = [item["pk"]["S"] for item in boto3.Session().client("dynamodb").scan(TableName=TABLE)["Items"]]
        assert [key for key in keys if key.startswith("signupcode")] == ["signupcode#link"]
        assert over_http(server.url)("POST", "/v1/players", {"name": "Ada", "inviteCode": link["code"]}).ok

        demo = ("demo", "--url", server.url)
        assert "invitation_needed" in sixto(*demo)
        assert "dice follow from the seed" in sixto(*demo, "--invite-code", link["code"])
        assert "Sam has these games" in sixto(*demo, "--samples", "--invite-code", link["code"])
