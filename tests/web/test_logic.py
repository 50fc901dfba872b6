"""The client's pure logic and the catalogues, without a browser. The tests are in `clients/web/tests`."""

from pathlib import Path

from tests.support.commands import DENO, run


def test_the_clients_logic():
    run(
        Path(__file__).parents[2] / "clients/web",
        DENO,
        "task",
        "test",
        DENO_NO_UPDATE_CHECK="1",
        NO_COLOR="1",
    )
