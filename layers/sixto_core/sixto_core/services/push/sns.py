"""The channel to APNs and FCM: an SNS endpoint for each device."""

import re
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from botocore.exceptions import ClientError

from sixto_core.store.faults import TryAgain, error_code, transient_errors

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
        """The device with an endpoint. If its platform has no application yet, its first push makes one."""
        application = self._applications.get(device.platform)
        if application is None:
            return device
        with transient_errors():
            if self._has_an_endpoint(device) and self._enable(device):
                return device
            device = device._replace(endpoint=self._create_endpoint(application, device.token))
            if not self._enable(device):
                raise TryAgain("the endpoint was deleted as it was made")
        return device

    def send(self, device: Device, notice: Notice) -> Device:
        try:
            return self._send(device, notice)
        except BadPushToken:
            if device.is_revived:
                raise
        # SNS disables an endpoint after one failure, whatever its cause. Only a second shows a dead token.
        return self._send(self.attach(device._replace(is_revived=True)), notice)

    def detach(self, device: Device) -> None:
        if device.endpoint:
            with transient_errors():
                self._sns().delete_endpoint(EndpointArn=device.endpoint)

    def _send(self, device: Device, notice: Notice) -> Device:
        if not self._publish(device, notice):
            device = self.attach(device._replace(endpoint=None))
            if not self._publish(device, notice):
                raise LookupError("SNS does not know the endpoint that it has just made")
        return device

    def _has_an_endpoint(self, device: Device) -> bool:
        return is_endpoint_of(self._applications[device.platform], device.endpoint or "")

    def _enable(self, device: Device) -> bool:
        """Enable the endpoint, which SNS may have disabled. False if it has been deleted."""
        try:
            self._sns().set_endpoint_attributes(
                EndpointArn=device.endpoint or "", Attributes={"Enabled": "true", "Token": device.token}
            )
        except ClientError as error:
            if not _is_deleted(error):
                raise
            return False
        return True

    def _publish(self, device: Device, notice: Notice) -> bool:
        """Send the notice. False if the device has no endpoint in today's platform application."""
        if not self._has_an_endpoint(device):
            return False
        try:
            with transient_errors():
                self._sns().publish(
                    TargetArn=device.endpoint or "", **publish_arguments(notice, device.platform)
                )
        except ClientError as error:
            if error_code(error) == "EndpointDisabled":
                raise BadPushToken("SNS has disabled the endpoint") from None
            if not _is_deleted(error):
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


def is_endpoint_of(application: str, endpoint: str) -> bool:
    return endpoint.startswith(application.replace(":app/", ":endpoint/") + "/")


def _is_deleted(error: ClientError) -> bool:
    """Whether the endpoint is gone, which SNS reports in two ways."""
    return error_code(error) == "NotFound" or "No endpoint found" in str(error)
