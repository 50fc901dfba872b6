"""A server that was away costs nobody a turn."""

import os
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from sixto_local.process import running_server
from tests.web.remote_player import Api

pytestmark = pytest.mark.slow


def test_an_open_game_shows_the_deadline_that_maintenance_has_moved(new_phone, tmp_path):
    data = f"--data={tmp_path}"
    with running_server(data) as server:
        api, port = Api(server.url), f"--port={urlsplit(server.url).port}"
        ada = api.player("Ada")
        game = ada.set_up(seats=1, turnSeconds=7200)
        phone = new_phone(server.url, player=ada).open_game(game)
        before = phone.page.locator(".countdown").get_attribute("datetime")
        phone.tolerate("ERR_CONNECTION")
        phone.set_hidden(True)
    with running_server(data, port, environment={**os.environ, "SIXTO_MAINTENANCE": "true"}):
        api.advance(3 * 3600)
    with running_server(data, port):
        phone.set_hidden(False)
        expect(phone.page.locator(".countdown")).not_to_have_attribute("datetime", before)
        moved = ada.view(game)["you"]["decision"]["deadline"]
        expect(phone.page.locator(".countdown")).to_have_attribute("datetime", moved)
        expect(phone.page.locator("#app")).not_to_contain_text("ran out")
        phone.check_screen()
        assert ada.view(game)["turn"]["number"] == 1
