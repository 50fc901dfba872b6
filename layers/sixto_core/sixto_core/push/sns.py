"""The channel to APNs and FCM: an SNS endpoint for each device."""

import re
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from botocore.exceptions import ClientError

from sixto_core.store.errors import error_code, transient_errors

from .channel import BadPushToken
from .devices import Device
from .notices import Notice
from .sns_payloads import publish_arguments

if TYPE_CHECKING:
    from mypy_boto3_sns import SNSClient

_EXISTING_ENDPOINT = re.compile(r"Endpoint (arn:\S+) already exists")


class Sns:
    def __init__(self, sns: Callable[[], "SNSClient"], applications: Mapping[str, str]) -> None:
        self._sns = sns
        self._applications = applications

    def can_reach(self, device: Device) -> bool:
        return device.platform in self._applications

    def attach(self, device: Device) -> Device:
        """A device whose platform has no application yet gets its endpoint with its first push."""
        application = self._applications.get(device.platform)
        if application is None:
            return device
        with transient_errors():
            endpoint = self._create_endpoint(application, device.token)
            # A known token gets its old endpoint back, which may have been disabled since.
            try:
                self._sns().set_endpoint_attributes(
                    EndpointArn=endpoint, Attributes={"Enabled": "true", "Token": device.token}
                )
            except ClientError as error:
                if error_code(error) != "NotFound":
                    raise
                # A sign-out or a deletion has just removed the old one.
                endpoint = self._create_endpoint(application, device.token)
        return device._replace(endpoint=endpoint)

    def send(self, device: Device, notice: Notice) -> Device:
        if not self._publish(device, notice):
            device = self.attach(device)
            if not self._publish(device, notice):
                raise LookupError("SNS does not know the endpoint that it has just made")
        return device

    def detach(self, device: Device) -> None:
        if device.endpoint:
            with transient_errors():
                self._sns().delete_endpoint(EndpointArn=device.endpoint)

    def _publish(self, device: Device, notice: Notice) -> bool:
        """False if the device has no endpoint in today's platform application."""
        endpoints = self._applications[device.platform].replace(":app/", ":endpoint/") + "/"
        if not device.endpoint or not device.endpoint.startswith(endpoints):
            return False
        try:
            with transient_errors():
                self._sns().publish(TargetArn=device.endpoint, **publish_arguments(notice, device.platform))
        except ClientError as error:
            if error_code(error) == "EndpointDisabled":
                raise BadPushToken("SNS has disabled the endpoint") from None
            # SNS reports a deleted endpoint in either way.
            if error_code(error) != "NotFound" and "No endpoint found" not in str(error):
                raise
            return False
        return True

    def _create_endpoint(self, application: str, token: str) -> str:
        try:
            return self._sns().create_platform_endpoint(PlatformApplicationArn=application, Token=token)[
                "EndpointArn"
            ]
        except ClientError as error:
            if existing := _EXISTING_ENDPOINT.search(str(error)):
                return existing[1]
            if error_code(error) == "InvalidParameter" and "Token" in str(error):
                raise BadPushToken("SNS refuses the token") from None
            raise
