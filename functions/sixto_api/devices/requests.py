import base64
import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from sixto_core.services.push.notices import ALL_KINDS
from sixto_core.services.push.web.addresses import SERVICES, service_of
from sixto_core.services.push.web.web_push import AUTH_BYTES, POINT_BYTES

from ..http.requests import AnyCase, EmptyIsLeftOut, FieldError, Request, Trimmed

_IN_NO_LOCALE = re.compile(r"""[^\w\s#@=;:,.*/+()\[\]{}<>"'-]""")
_Kinds = Annotated[list[Annotated[str, Field(max_length=50), AnyCase]], Field(max_length=50)]


def _decoded(text: str) -> bytes:
    try:
        return base64.b64decode(text.rstrip("=") + "=" * (-len(text.rstrip("=")) % 4), b"-_", validate=True)
    except ValueError:
        raise ValueError("This is not base64url") from None


def _a_locale(text: str) -> str:
    """Refuses as little as it can, since a refusal costs the phone all its pushes."""
    if stray := _IN_NO_LOCALE.search(text):
        raise ValueError(f"No locale has {stray[0]!r} in it. Send one such as de-AT")
    return text


def _at_a_push_service(address: str) -> str:
    if service_of(address) is None:
        raise ValueError(f"Pushes go only to an https address at {SERVICES}")
    return address


def _a_public_key(text: str) -> str:
    from sixto_core.services.push.web.encryption import public_key

    point = _decoded(text)
    try:
        if len(point) == POINT_BYTES and public_key(point):
            return text
    except ValueError:
        pass
    raise ValueError(f"This is no uncompressed P-256 public key of {POINT_BYTES} bytes")


def _a_secret(text: str) -> str:
    if len(_decoded(text)) != AUTH_BYTES:
        raise ValueError(f"The secret must have {AUTH_BYTES} bytes")
    return text


class SubscriptionKeys(Request):
    """What a push to a browser is encrypted with."""

    p256dh: Annotated[str, Field(max_length=200, alias="p256dh"), Trimmed, AfterValidator(_a_public_key)]
    """The browser's public key, in base64url."""
    auth: Annotated[str, Field(max_length=200), Trimmed, AfterValidator(_a_secret)]
    """The browser's secret, in base64url."""

    def joined(self) -> bytes:
        return _decoded(self.p256dh) + _decoded(self.auth)


class Subscription(Request):
    """A browser's `PushSubscription.toJSON()`, as it is."""

    endpoint: Annotated[str, Field(max_length=2048), Trimmed, AfterValidator(_at_a_push_service)]
    """An address at the push service of Google, Mozilla, Apple or Microsoft."""
    keys: SubscriptionKeys
    """What pushes are encrypted with."""
    expiration_time: float | None = None
    """Ignored: the push service says when a subscription has ended."""


class NewDevice(Request):
    """Where a phone gets its pushes, and which."""

    platform: Annotated[Literal["apns", "apns_sandbox", "fcm", "web"], AnyCase]
    """`apns_sandbox` is for iOS development builds."""
    push_token: Annotated[str, Field(min_length=1, max_length=4096, pattern=r"^[!-~]+$"), Trimmed] | None = (
        None
    )
    """For all but `web`: the APNs device token in hex, or the FCM registration token."""
    subscription: Subscription | None = None
    """For `web`. Subscribe with the config's `webPushKey`."""
    language: Annotated[str, Field(max_length=1000), AfterValidator(_a_locale)] | None = None
    """A BCP 47 tag, such as `de-AT`, or the locale as the phone prints it, such as `zh_TW_#Hant` or
    `de_DE.UTF-8`. One that names no language counts as left out. The server writes English, the default,
    German, French, Dutch and Italian. A model translated all but English. For any other language an FCM
    message has no plain body, because Android would show that in place of the app's own string."""
    kinds: Annotated[_Kinds | None, EmptyIsLeftOut] = None
    """The pushes that this device wants. By default all: `your_turn`, `reminder`, `timed_out`, `game_over`,
    `cancelled`, `started`, `invited` and `holiday_over`. Unknown kinds are ignored, and the silent `badge`
    comes in any case. For no pushes at all, remove the device."""

    @model_validator(mode="after")
    def _fits_its_platform(self) -> Self:
        given = {"pushToken": self.push_token, "subscription": self.subscription}
        needed = "subscription" if self.platform == "web" else "pushToken"
        if given.pop(needed) is None:
            raise FieldError(needed, f"This field is required for the platform {self.platform}")
        for field, value in given.items():
            if value is not None:
                raise FieldError(field, f"The platform {self.platform} takes only {needed}")
        return self

    def known_kinds(self) -> tuple[str, ...]:
        return tuple(kind for kind in ALL_KINDS if kind in (self.kinds or ALL_KINDS))
