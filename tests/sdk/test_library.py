"""The library for apps, against a real server. Its tests are in `clients/sdk/tests`."""

import gzip
import re
from pathlib import Path

import pytest

from sixto_local.process import running_server
from tests.support.commands import DENO, need, run

ROOT = Path(__file__).parents[2]
SDK = ROOT / "clients/sdk"


@pytest.fixture(scope="module")
def server():
    with running_server("--seed=1") as running:
        yield running


@pytest.mark.parametrize(
    ("platform", "seeds"), [("react-native", "2"), pytest.param("whole", "12", marks=pytest.mark.slow)]
)
@pytest.mark.parametrize(
    "subject", ["calls", "moves", "past", "following", "starts", "reading", "passkeys", "guests", "chaos"]
)
def test_the_library(server, subject, platform, seeds):
    flags = ["--no-check", "--allow-net=127.0.0.1"]
    run(SDK, DENO, "test", *flags, f"tests/{subject}_test.ts", "--", server.url, seeds, platform)


def test_it_is_at_most_12_kb():
    bundle = run(
        SDK, DENO, "run", "-A", "npm:esbuild", "dist/index.js", "--bundle", "--minify", "--format=esm"
    )
    assert "Idempotency-Key" in bundle
    assert len(gzip.compress(bundle.encode())) <= 12_000


@pytest.mark.parametrize(
    ("page", "printed"),
    [
        ("docs/apps/README.md", r"((Ada|Medium bot): \d+\n){2}"),
        ("README.md", r"(?s)\[(.*?total: -?\d+){2}.*"),
    ],
)
def test_the_first_game_runs_in_node_on_the_packed_library(server, tmp_path, page, printed):
    need("npm")
    code = re.search(r"```js\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)[1]
    (tmp_path / "play.mjs").write_text(code.replace("http://127.0.0.1:8000", server.url))
    run(tmp_path, "npm", "install", "--prefix=.", "--no-audit", ROOT / "dist/sixto.tgz")
    assert re.fullmatch(printed, run(tmp_path, "node", "play.mjs"))
