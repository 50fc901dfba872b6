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


def _described(parameters):
    table = parameters.get("RestoredTableName", "own")
    members = "".join(
        f"<member><ParameterKey>{name}</ParameterKey><ParameterValue>{value}</ParameterValue></member>"
        for name, value in parameters.items()
    )
    return f"""<Stacks><member><Parameters>{members}</Parameters><Outputs><member>
        <OutputKey>TableName</OutputKey><OutputValue>{table}</OutputValue></member></Outputs></member></Stacks>"""


@contextmanager
def stacks(monkeypatch, **parameters_by_stack):
    """Gives a function that makes a table, and a backend on it. Each stack's own table is called `own`."""

    # moto's CloudFormation needs many more packages.
    @Request.application
    def cloudformation(request):
        name, action = request.form["StackName"], request.form["Action"]
        if name not in parameters_by_stack:
            error = f"<Code>ValidationError</Code><Message>Stack with id {name} does not exist</Message>"
            return Response(f"<ErrorResponse><Error>{error}</Error></ErrorResponse>", 400)
        resource = "<StackResourceDetail><PhysicalResourceId>own</PhysicalResourceId></StackResourceDetail>"
        result = _described(parameters_by_stack[name]) if action == "DescribeStacks" else resource
        return Response(f"<{action}Response><{action}Result>{result}</{action}Result></{action}Response>")

    def make_table(name):
        connect = boto3.Session(region_name=REGION).client
        connect("dynamodb").create_table(TableName=name, **table_definition())
        return Backend(Config(name), connect=connect)

    with moto_server() as url, serving(make_server("127.0.0.1", 0, cloudformation)) as port:
        monkeypatch.setenv("AWS_ENDPOINT_URL_CLOUDFORMATION", f"http://127.0.0.1:{port}")
        monkeypatch.setenv("AWS_ENDPOINT_URL", url)
        yield make_table
