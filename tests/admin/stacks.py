"""Stacks for `sixto admin --stack`, on moto's server."""

from contextlib import contextmanager

import boto3
from werkzeug import Request, Response
from werkzeug.serving import make_server

from sixto_core.config import Config
from sixto_core.services.backend import Backend
from sixto_local.template import table_definition
from tests.support.moto_server import moto_server
from tests.support.serving import serving

REGION = "eu-west-1"


def _members(kind, values):
    return "".join(
        f"<member><{kind}Key>{name}</{kind}Key><{kind}Value>{value}</{kind}Value></member>"
        for name, value in values.items()
    )


def _described(parameters, outputs):
    outputs = {"TableName": parameters.get("RestoredTableName", "own"), **outputs}
    return f"""<Stacks><member><Parameters>{_members("Parameter", parameters)}</Parameters>
        <Outputs>{_members("Output", outputs)}</Outputs></member></Stacks>"""


@contextmanager
def cloudformation(parameters_by_stack, **outputs):
    """Describes these stacks, and gives its address. Every resource is called `own`."""

    # moto's CloudFormation needs many more packages.
    @Request.application
    def describe(request):
        name, action = request.form["StackName"], request.form["Action"]
        if name not in parameters_by_stack:
            error = f"<Code>ValidationError</Code><Message>Stack with id {name} does not exist</Message>"
            return Response(f"<ErrorResponse><Error>{error}</Error></ErrorResponse>", 400)
        resource = "<StackResourceDetail><PhysicalResourceId>own</PhysicalResourceId></StackResourceDetail>"
        result = _described(parameters_by_stack[name], outputs) if action == "DescribeStacks" else resource
        return Response(f"<{action}Response><{action}Result>{result}</{action}Result></{action}Response>")

    with serving(make_server("127.0.0.1", 0, describe)) as port:
        yield f"http://127.0.0.1:{port}"


@contextmanager
def stacks(monkeypatch, **parameters_by_stack):
    """Gives a function that makes a table, and a backend on it. Each stack's own table is called `own`."""

    def make_table(name):
        connect = boto3.Session(region_name=REGION).client
        connect("dynamodb").create_table(TableName=name, **table_definition())
        return Backend(Config(name), connect=connect)

    with moto_server() as url, cloudformation(parameters_by_stack) as stacks_url:
        monkeypatch.setenv("AWS_ENDPOINT_URL_CLOUDFORMATION", stacks_url)
        monkeypatch.setenv("AWS_ENDPOINT_URL", url)
        yield make_table
