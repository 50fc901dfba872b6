"""Screens are loaded on first use."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_a_screen_that_was_never_opened_loads_without_a_connection(new_phone, ada):
    phone = new_phone(player=ada, service_workers="allow").open("/")
    phone.page.evaluate("""() => navigator.serviceWorker.controller ? 0 :
        new Promise((done) => (navigator.serviceWorker.oncontrollerchange = () => done(0)))""")
    phone.go_offline()
    phone.page.reload()
    phone.follow("You", "Account")
    expect(phone.button("Show a code")).to_be_visible()
