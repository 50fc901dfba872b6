import pytest

from tools.deploy.request import ROOT, SAM_BIN, Request, read_request, with_parameters

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not SAM_BIN.exists(), reason="SAM CLI is not set up: run `make sam`"),
]


@pytest.fixture(autouse=True)
def _in_the_project(monkeypatch):
    monkeypatch.chdir(ROOT)
    monkeypatch.setenv("SAM_CLI_TELEMETRY", "0")


def test_samconfig_names_the_stack_and_parameters_are_read_as_sam_reads_them():
    flags = ["--parameter-overrides", 'Notice="Back at six"', 'TermsUrl=""', "--region=eu-north-1"]

    assert read_request(flags) == Request("sixto", {"Notice": "Back at six", "TermsUrl": ""}, "eu-north-1")


def test_a_flag_beats_the_config_file_and_answers_join_the_last_overrides(tmp_path, monkeypatch):
    (tmp_path / "aws").write_text("[profile home]\n")
    monkeypatch.setenv("AWS_CONFIG_FILE", str(tmp_path / "aws"))
    (tmp_path / "sam.toml").write_text(
        "version = 0.1\n[family.deploy.parameters]\n"
        'stack_name = "a"\nregion = "eu-west-3"\nprofile = "home"\n'
    )
    flags = ["--parameter-overrides", "Notice=lost", "--stack-name", "b", "--config-env", "family"]
    flags += ["--config-file", str(tmp_path / "sam.toml"), "--parameter-overrides", "RateLimit=7"]

    request = read_request(with_parameters(flags, {"SignUp": "invited"}))

    assert request == Request("b", {"SignUp": "invited", "RateLimit": "7"}, "eu-west-3", "home")


def test_a_wrong_flag_is_named(capfd):
    with pytest.raises(SystemExit, match="1"):
        read_request(["--regoin", "eu-north-1"])
    assert "--regoin" in capfd.readouterr().err
