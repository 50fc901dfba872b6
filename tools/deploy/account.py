"""The AWS account and region that a request leads to, and the stack that is there."""

from typing import Any, NamedTuple

import boto3
import botocore.session
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError
from botocore.utils import JSONFileCache

from sixto_local.trouble import Trouble

from .request import Request

_QUICK = Config(connect_timeout=5, read_timeout=15, retries={"mode": "standard", "total_max_attempts": 2})
_BAD_CREDENTIALS = ("ExpiredToken", "InvalidClientTokenId", "SignatureDoesNotMatch")
_SIGN_IN = "Run `aws login`, or set AWS_PROFILE, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY."
_ONE_REGION = "An account from AWS's new sign-up has one region, which settings.aws.com shows."


class Stack(NamedTuple):
    status: str
    parameters: dict[str, str]
    outputs: dict[str, str]


NO_STACK = Stack("NONE", {}, {})
UNSEEN = Stack("UNSEEN", {}, {})
"""There may be a stack, but AWS would not say."""


class Account:
    def __init__(self, request: Request) -> None:
        self.request = request
        core = botocore.session.get_session()
        self._session: Any = boto3.Session(
            botocore_session=core, profile_name=request.profile, region_name=request.region
        )
        self.region: str = self._session.region_name
        # SAM keeps a role's session there, so an MFA code is asked for once.
        core.get_component("credential_provider").get_provider("assume-role").cache = JSONFileCache()
        if lacking := [line for line in (self._credentials_fault(), self._region_fault()) if line]:
            raise Trouble("\n".join(lacking))

    @property
    def flags(self) -> list[str]:
        """What leads `sam` and `sixto admin` here."""
        return [
            "--region",
            self.region,
            *(["--profile", self.request.profile] if self.request.profile else []),
        ]

    def client(self, service: str) -> Any:
        return self._session.client(service, config=_QUICK)

    def stack(self) -> Stack:
        try:
            found = self.client("cloudformation").describe_stacks(StackName=self.request.stack)["Stacks"][0]
        except (BotoCoreError, ClientError) as error:
            if "does not exist" in str(error):
                return NO_STACK
            if isinstance(error, ClientError) and error.response["Error"].get("Code") in _BAD_CREDENTIALS:
                raise Trouble(
                    f"AWS refuses your credentials in {self.region}. {_SIGN_IN} ({error})"
                ) from None
            hint = f" {_ONE_REGION}" if "service control policy" in str(error) else ""
            print(f"Could not look at the stack {self.request.stack} in {self.region}.{hint} ({error})")
            return UNSEEN
        # A change set that was never run leaves such an empty shell.
        if found["StackStatus"] == "REVIEW_IN_PROGRESS":
            return NO_STACK
        return Stack(
            found["StackStatus"],
            {each["ParameterKey"]: each.get("ParameterValue", "") for each in found.get("Parameters", ())},
            {each["OutputKey"]: each["OutputValue"] for each in found.get("Outputs", ())},
        )

    def _credentials_fault(self) -> str | None:
        try:
            if (credentials := self._session.get_credentials()) is None:
                return f"There are no AWS credentials. {_SIGN_IN}"
            credentials.get_frozen_credentials()
        except (BotoCoreError, ClientError) as error:
            return f"Your AWS credentials do not work. {_SIGN_IN} ({' '.join(str(error).split())})"
        return None

    def _region_fault(self) -> str | None:
        if self.region:
            return None
        return f"No AWS region is set. Name one, as in `export AWS_DEFAULT_REGION=eu-north-1`. {_ONE_REGION}"
