import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.own_server import own_server
from tests.web.phone import CHROMIUM, Phone, launch
from tests.web.remote_player import Api

expect.set_options(timeout=20_000)


# Not for the whole session: Playwright keeps an event loop running, which would trouble other folders' tests.
@pytest.fixture(scope="module")
def browser():
    if CHROMIUM is None:
        pytest.skip("the browser tests need chromium on the PATH")
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def server_url(tmp_path_factory):
    with own_server(tmp_path_factory.mktemp("server")) as url:
        yield url


@pytest.fixture
def api(browser, server_url):
    return Api(server_url)


@pytest.fixture
def ada(api):
    return api.player("Ada")


@pytest.fixture
def new_phone(browser, server_url):
    phones = []

    def new(url=server_url, **options):
        phones.append(Phone(browser, url, **options))
        return phones[-1]

    yield new
    for phone in phones:
        phone.context.close()
    assert [error for phone in phones for error in phone.errors] == []
