import os

import boto3
import pytest
import werkzeug
from werkzeug.serving import make_server

from sixto_local.template import table_definition
from tests.support.moto_server import moto_server
from tests.support.serving import serving
from tools.deploy import __main__ as command
from tools.deploy.request import Request

_OUTPUTS = {"ApiUrl": "https://play.example.com", "TableName": "games"}


class Operator:
    """Runs the program of `make deploy`, and notes the parameters that SAM would get."""

    def __init__(self, monkeypatch, capsys):
        self._monkeypatch, self._capsys = monkeypatch, capsys
        self.deployments = []
        monkeypatch.setattr(command, "_build_and_deploy", self._note)

    def deploy(self, **parameters):
        request = Request("sixto", parameters | {"DeployedAt": str(len(self.deployments))})
        self._monkeypatch.setattr(command, "read_request", lambda flags: request)
        command.deploy("build", ["--parameter-overrides", *map("=".join, request.parameters.items())])
        return self._capsys.readouterr().out

    def _note(self, build, flags):
        self.deployments.append(dict(flag.split("=", 1) for flag in flags[1:]))

    @werkzeug.Request.application
    def aws(self, request):
        """Describes the stack so far, and denies all else. moto's CloudFormation needs many more packages."""
        if request.form.get("Action") != "DescribeStacks":
            return _refusal("AccessDenied", "Not allowed")
        if not self.deployments:
            return _refusal("ValidationError", "Stack with id sixto does not exist")
        parameters = {name: value for given in self.deployments for name, value in given.items()}
        return werkzeug.Response(f"""<Response><DescribeStacksResult><Stacks><member>
            <StackStatus>CREATE_COMPLETE</StackStatus>
            {_pairs("Parameter", parameters)}{_pairs("Output", _OUTPUTS)}
            </member></Stacks></DescribeStacksResult></Response>""")


def _refusal(code, message):
    error = f"<Error><Code>{code}</Code><Message>{message}</Message></Error>"
    return werkzeug.Response(f"<ErrorResponse>{error}</ErrorResponse>", 400)


def _pairs(kind, values):
    members = (
        f"<member><{kind}Key>{name}</{kind}Key><{kind}Value>{value}</{kind}Value></member>"
        for name, value in values.items()
    )
    return f"<{kind}s>{''.join(members)}</{kind}s>"


@pytest.fixture
def operator(monkeypatch, capsys):
    operator = Operator(monkeypatch, capsys)
    with moto_server() as url, serving(make_server("127.0.0.1", 0, operator.aws)) as port:
        monkeypatch.setenv("AWS_ENDPOINT_URL", f"http://127.0.0.1:{port}")
        monkeypatch.setenv("AWS_ENDPOINT_URL_DYNAMODB", url)
        boto3.Session().client("dynamodb").create_table(TableName="games", **table_definition())
        yield operator


@pytest.fixture
def at_a_terminal(monkeypatch):
    """A function that types these lines into a terminal, and makes that the program's."""
    keyboard, terminal = os.openpty()
    with os.fdopen(keyboard, "w") as keys, os.fdopen(terminal) as stdin:

        def type_in(*lines):
            # The end of input follows, so a question too many fails and does not hang.
            print(*lines, "\x04", sep="\n", end="", file=keys, flush=True)
            monkeypatch.setattr("sys.stdin", stdin)
            monkeypatch.setattr("sys.stdout.isatty", stdin.isatty)

        yield type_in
