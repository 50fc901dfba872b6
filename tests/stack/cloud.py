"""A template's table, queue and platform applications on a moto server, and its functions around them."""

import json
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import boto3
from botocore.awsrequest import AWSResponse

from sixto_core.config import Config
from sixto_core.services.backend import Backend, wall_clock
from sixto_local.lambda_events import Context, body_of, http_event
from sixto_local.stack import numbered_seeds
from sixto_local.template import table_definition
from tests.stack.artifacts import BUILD, python313
from tests.stack.template import REGION, Template
from tests.support.people import Answer, encode

_APPLICATIONS = {"ApnsArn": "APNS", "ApnsSandboxArn": "APNS_SANDBOX", "FcmArn": "GCM"}


class Cloud:
    def __init__(self, url):
        self.url = url
        self.moved = 0
        self._session = boto3.Session("local", "local", region_name=REGION)
        self.dynamodb, self.sns, self.sqs = map(self.connect, ("dynamodb", "sns", "sqs"))
        self.table = self.create_table("sixto-Table-1")
        self.queue_url = self.sqs.create_queue(QueueName="sixto-FailureQueue-1")["QueueUrl"]
        self.push_parameters = {
            parameter: self.sns.create_platform_application(Name="sixto", Platform=platform, Attributes={})[
                "PlatformApplicationArn"
            ]
            for parameter, platform in _APPLICATIONS.items()
        }

    def connect(self, service):
        client = self._session.client(service, endpoint_url=self.url)
        # moto's Lambda needs Docker, and it has no sockets. So these calls are accepted and go nowhere.
        for calls in ("lambda.Invoke", "apigatewaymanagementapi"):
            client.meta.events.register(
                f"before-call.{calls}", lambda **_: (AWSResponse("", 202, {}, None), {})
            )
        return client

    def create_table(self, name):
        return self.dynamodb.create_table(TableName=name, **table_definition())["TableDescription"]

    def empty_table(self):
        name = self.table["TableName"]
        for key in self.dynamodb.scan(TableName=name, ProjectionExpression="pk, sk")["Items"]:
            self.dynamodb.delete_item(TableName=name, Key=key)

    def deploy(self, document, **parameters):
        queue = self.sqs.get_queue_attributes(QueueUrl=self.queue_url, AttributeNames=["QueueArn"])
        made = {
            "Table": self.table["TableName"],
            "Table.StreamArn": self.table["LatestStreamArn"],
            "SocketApi.ApiEndpoint": self.url,
            "FailureQueue": self.queue_url,
            "FailureQueue.Arn": queue["Attributes"]["QueueArn"],
        }
        return Template(document, parameters, made)


class InProcess:
    """A function with the template's environment, on the cloud's movable clock and with repeatable dice."""

    def __init__(self, cloud, template, function, connect=None):
        self._properties, self._alias = template.resources[function], template.alias(function)
        self.backend = Backend(
            Config.from_environment(template.environment(function)),
            connect=connect or cloud.connect,
            now=lambda: wall_clock() + cloud.moved,
            new_seed=numbered_seeds(0),
        )
        # Not the entry point itself, which may tune the whole process.
        module = import_module(self._properties["Handler"].partition(".")[0] + ".handler")
        self._handler = module.create_handler(self.backend)

    def invoke(self, event):
        context = Context(self._properties["Timeout"])
        context._invoked_function_arn = self._alias
        return self._handler(event, context)

    def send(self, method, target, body=None, headers=None):
        return http_answer(self.invoke(http_event(method, target, headers or {}, encode(body))))


class Sandbox:
    """A function in a process of its own, with nothing but what the template and Lambda give it."""

    def __init__(self, cloud, template, function, log, *, built):
        properties = template.resources[function]
        python, folders = [sys.executable], []
        if built:
            layers = [template.resources[layer]["Content"]["S3Key"] for layer in properties.get("Layers", ())]
            python = [python313(), "-S"]
            folders = [BUILD / function, *(BUILD / layer / "python" for layer in layers)]
        runtime = [Path(__file__).with_name("runtime.py"), properties["Handler"], str(properties["Timeout"])]
        environment = template.environment(function) | {
            "AWS_ACCESS_KEY_ID": "local",
            "AWS_SECRET_ACCESS_KEY": "local",
            "AWS_REGION": REGION,
            "AWS_DEFAULT_REGION": REGION,
            "AWS_ENDPOINT_URL": cloud.url,
            "AWS_EC2_METADATA_DISABLED": "true",
            "HOME": str(log.parent),
            "LANG": "C.UTF-8",
        }
        self.log = log
        with log.open("w") as file:
            self._process = subprocess.Popen(
                [*python, "-I", "-B", *runtime, *folders],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=file,
                text=True,
                env=environment,
                cwd=log.parent,
            )

    def invoke(self, event):
        assert self._process.poll() is None, self.log.read_text()
        print(json.dumps(event), file=self._process.stdin, flush=True)
        answer = self._process.stdout.readline()
        assert answer, self.log.read_text()
        return json.loads(answer)

    def close(self):
        self._process.kill()
        self._process.communicate()


def http_answer(answer):
    return Answer(answer["statusCode"], answer.get("headers", {}), body_of(answer))
