"""What the `sixto` command has installed, and the layer has not."""

import hashlib
import json
import subprocess

import boto3

from tests.stack.template import ROOT

SESSION = "arn:aws:iam::123456789012:user/operator"


def test_the_command_can_read_the_credentials_of_aws_login(tmp_path, monkeypatch):
    keys = dict.fromkeys(("accessKeyId", "secretAccessKey", "sessionToken", "accountId"), "from-login")
    token = dict.fromkeys(("refreshToken", "dpopKey", "clientId"), "unused")
    token["accessToken"] = keys | {"expiresAt": "2999-01-01T00:00:00Z"}
    (tmp_path / f"{hashlib.sha256(SESSION.encode()).hexdigest()}.json").write_text(json.dumps(token))
    (tmp_path / "config").write_text(f"[profile operator]\nlogin_session = {SESSION}\n")
    monkeypatch.setenv("AWS_CONFIG_FILE", str(tmp_path / "config"))
    monkeypatch.setenv("AWS_SHARED_CREDENTIALS_FILE", str(tmp_path / "none"))
    monkeypatch.setenv("AWS_LOGIN_CACHE_DIRECTORY", str(tmp_path))
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")

    assert boto3.Session(profile_name="operator").get_credentials().access_key == "from-login"


def test_the_layer_does_without_awscrt():
    export = [ROOT / ".tools/uv/bin/uv", "export", "--frozen", "--offline", "--only-group", "layer"]
    pins = subprocess.run(export, cwd=ROOT, capture_output=True, text=True, check=True).stdout

    assert "\nboto3==" in pins
    assert "awscrt" not in pins
