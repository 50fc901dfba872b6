"""A client that openapi-typescript generates from the document, compiled in strict mode."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from sixto_api.service.routes import CONTRACT
from sixto_local.demo.audit import audit
from sixto_local.process import running_server

PROJECT = Path(__file__).parent / "typescript"

pytestmark = [
    pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js"),
    pytest.mark.skipif(
        not (PROJECT / "node_modules").is_dir(), reason="needs `npm ci --prefix tests/contract/typescript`"
    ),
]


def node(folder, *arguments):
    return subprocess.run(["node", *arguments], cwd=folder, capture_output=True, text=True, timeout=180)


def compile_client(folder, contract):
    shutil.copytree(PROJECT, folder, ignore=shutil.ignore_patterns("node_modules"), dirs_exist_ok=True)
    (folder / "node_modules").symlink_to(PROJECT / "node_modules")
    (folder / "openapi.json").write_text(contract, "utf-8")
    generated = node(folder, "node_modules/.bin/openapi-typescript", "openapi.json", "-o", "sixto.ts")
    assert generated.returncode == 0, generated.stderr
    return node(folder, "node_modules/.bin/tsc")


def test_a_generated_client_compiles_and_plays_a_whole_game(tmp_path):
    compiled = compile_client(tmp_path, CONTRACT.read_text("utf-8"))
    assert compiled.returncode == 0, compiled.stdout
    with running_server("--seed=1") as server:
        played = node(tmp_path, "dist/play.js", server.url)
    assert played.returncode == 0, played.stderr
    report = json.loads(played.stdout)
    view, turns = report["view"], report["turns"]
    assert (view["status"], view["result"]["reason"]) == ("finished", "dice_removed")
    assert audit(view["fairness"]["commitment"], view, turns) > 0
    assert any(len(turn["rolls"]) == 2 and turn["activeSeat"] < 2 for turn in turns)
    assert report["finished"] == [view["id"]]
    assert (report["earlyHint"], report["secondRead"]) == ("not_started", 304)


def test_the_client_does_not_compile_against_a_changed_contract(tmp_path):
    compiled = compile_client(tmp_path, CONTRACT.read_text("utf-8").replace('"canReroll"', '"mayReroll"'))
    assert compiled.returncode != 0
    assert "Property 'canReroll' does not exist" in compiled.stdout
