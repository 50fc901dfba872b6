"""Kotlin and Swift are compiled on code that is generated from the contract, and play over a bad line."""

import re
from pathlib import Path

import pytest

from sixto_api.service.routes import CONTRACT
from sixto_local.process import running_server
from tests.examples.bad_line import bad_line
from tests.support.commands import need, run
from tests.support.people import over_http

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"
GENERATOR = ROOT / ".tools/generator/openapi_generator_cli/openapi-generator.jar"
JARS = [Path(f"/usr/share/java/{name}.jar") for name in ("gson", "okhttp", "okio")]


def generate(folder, language, options):
    need("java", GENERATOR)
    run(folder, "java", "-jar", GENERATOR, "generate", "-i", CONTRACT, "-g", language, "-p", options)


def kotlin(folder):
    need("kotlinc", *JARS)
    generate(folder, "kotlin", "serializationLibrary=gson,packageName=sixto")
    client = folder / "src/main/kotlin/sixto/infrastructure/ApiClient.kt"
    client.write_text(re.sub(r"import okhttp3\.\w+\.Companion\.\w+", "", client.read_text()))
    for api in (folder / "src/main/kotlin/sixto/apis").iterdir():
        api.write_text(api.read_text().replace(".encodedPathSegments[", ".encodedPathSegments()["))
    jars, sources = ":".join(map(str, JARS)), [Path(__file__).with_name("OkHttp3.kt"), EXAMPLES / "kotlin"]
    run(
        folder,
        "kotlinc",
        "-J-Xmx2g",
        "-nowarn",
        "-cp",
        jars,
        "src/main",
        *sources,
        "-include-runtime",
        "-d",
        "play.jar",
    )
    return ["java", "-cp", f"play.jar:{jars}", "PlayKt"]


def swift(folder):
    need("swiftc")
    generate(folder, "swift6", "projectName=Sixto")
    sources = [*(folder / "Sources").rglob("*.swift"), EXAMPLES / "swift/Play.swift"]
    run(folder, "swiftc", "-swift-version", "6", "-whole-module-optimization", *sources, "-o", "play")
    return ["./play"]


@pytest.mark.parametrize("build", [kotlin, swift])
def test_an_example_plays_one_whole_game_over_a_bad_line(build, tmp_path):
    command = build(tmp_path)
    with running_server("--seed=1") as server, bad_line(server.url) as (url, etags, tokens):
        printed = run(tmp_path, *command, url).splitlines()
        ada, send = {"Authorization": next(iter(tokens))}, over_http(server.url)
        assert send("GET", "/v1/games", None, ada).ok["games"] == []
        [game] = send("GET", "/v1/games?status=finished", None, ada).ok["games"]
    totals = [f"{game['seats'][one['seat']]['name']}: {one['total']}" for one in game["result"]["ranking"]]
    assert printed == ["Ada cannot start alone: too_few_players", *totals]
    assert etags
