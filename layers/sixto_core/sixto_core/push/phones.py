"""Devices together with their SNS endpoints."""

import re
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from botocore.exceptions import ClientError

from sixto_core.push.devices import Device, Devices
from sixto_core.store.errors import error_code, transient_errors

from .payloads import Push, publish_arguments

if TYPE_CHECKING:
    from mypy_boto3_sns import SNSClient

OnPush = Callable[[Device, Push], None]

MAX_DEVICES = 10

_EXISTING_ENDPOINT = re.compile(r"Endpoint (arn:\S+) already exists")


class BadPushToken(Exception):
    """SNS does not take this for a token of the platform."""


class Phones:
    def __init__(
        self,
        devices: Devices,
        sns: Callable[[], "SNSClient"],
        applications: Mapping[str, str],
        on_push: OnPush | None,
    ) -> None:
        self._devices = devices
        self._sns = sns
        self._applications = applications
        self._on_push = on_push

    def register(self, device: Device) -> None:
        """A device whose platform has no application yet gets its endpoint with its first push."""
        device = self._with_endpoint(device)
        known = self._devices.of(device.session.player_id)
        others = sorted(
            (other for other in known if other.id != device.id), key=lambda other: -other.registered_at
        )
        replaced = [old for old in known if old.id == device.id and old.claim_key != device.claim_key]
        self._drop_all(replaced)
        self._devices.add(device)
        self._drop_all(others[MAX_DEVICES - 1 :])

    def unregister(self, player_id: str, matches: Callable[[Device], bool]) -> None:
        self._drop_all([device for device in self._devices.of(player_id) if matches(device)])

    def reachable(self, player_id: str) -> list[Device]:
        return [
            device for device in self._devices.reachable(player_id) if device.platform in self._applications
        ]

    def send(self, device: Device, push: Push) -> bool:
        """False if the token is dead; its device is then dropped."""
        try:
            if not self._publish(device, push):
                device = self._with_endpoint(device)
                self._devices.note_endpoint(device)
                if not self._publish(device, push):
                    raise LookupError("SNS does not know the endpoint that it has just made")
        except (BadPushToken, ClientError) as error:
            if isinstance(error, ClientError) and error_code(error) != "EndpointDisabled":
                raise
            self._drop_all([device])
            return False
        if self._on_push:
            self._on_push(device, push)
        return True

    def _publish(self, device: Device, push: Push) -> bool:
        """False if the device has no endpoint in today's platform application."""
        endpoints = self._applications[device.platform].replace(":app/", ":endpoint/") + "/"
        if not device.endpoint or not device.endpoint.startswith(endpoints):
            return False
        try:
            with transient_errors():
                self._sns().publish(TargetArn=device.endpoint, **publish_arguments(push, device.platform))
        except ClientError as error:
            # SNS reports a deleted endpoint in either way.
            if error_code(error) != "NotFound" and "No endpoint found" not in str(error):
                raise
            return False
        return True

    def _with_endpoint(self, device: Device) -> Device:
        application = self._applications.get(device.platform)
        if application is None:
            return device
        with transient_errors():
            endpoint = self._create_endpoint(application, device.token)
            # A known token gets its old endpoint back, which may have been disabled since.
            self._sns().set_endpoint_attributes(
                EndpointArn=endpoint, Attributes={"Enabled": "true", "Token": device.token}
            )
        return device._replace(endpoint=endpoint)

    def _create_endpoint(self, application: str, token: str) -> str:
        try:
            return self._sns().create_platform_endpoint(PlatformApplicationArn=application, Token=token)[
                "EndpointArn"
            ]
        except ClientError as error:
            if existing := _EXISTING_ENDPOINT.search(str(error)):
                return existing[1]
            if error_code(error) == "InvalidParameter" and "Token" in str(error):
                raise BadPushToken from None
            raise

    def _drop_all(self, devices: list[Device]) -> None:
        for device in devices:
            # One token has one endpoint, which now serves whoever registered the token last.
            if device.endpoint and not self._devices.has_lost_its_token(device):
                with transient_errors():
                    self._sns().delete_endpoint(EndpointArn=device.endpoint)
            self._devices.remove(device)
