"""What a phone says about its account when answers are lost, or another phone has signed it out."""

import pytest
from playwright.sync_api import expect

from tests.web.test_account import wipe, with_cookie

pytestmark = pytest.mark.slow


def test_the_cookie_is_tried_again_when_the_connection_returns(new_phone, ada):
    game = ada.set_up(seats=1)
    phone = with_cookie(new_phone, ada)
    phone.tolerate("ERR_FAILED")
    phone.page.route("**/v1/sessions", lambda route: route.abort(), times=1)
    phone.page.clock.install()
    wipe(phone, f"/#/games/{game}")
    phone.sees("Six dice")
    phone.page.clock.pause_at(phone.page.evaluate("Date.now() / 1000") + 2)
    phone.go_offline()
    phone.go_online()
    expect(phone.sheet).to_be_visible()
