from typing import Annotated

from pydantic import Field

from sixto_core.push.sns_payloads import Platform

from ..http.requests import AnyCase, Request, Trimmed


class NewDevice(Request):
    """Where a phone gets its pushes."""

    platform: Annotated[Platform, AnyCase]
    """`apns_sandbox` is for iOS development builds."""
    push_token: Annotated[str, Field(min_length=1, max_length=4096, pattern=r"^[!-~]+$"), Trimmed]
    """The APNs device token in hex, or the FCM registration token."""
