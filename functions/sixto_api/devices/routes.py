from sixto_core.push import registration
from sixto_core.push.channel import BadPushToken
from sixto_core.push.devices import Device

from ..http.call import Call
from ..http.problems import invalid
from ..http.routing import Routes
from .requests import NewDevice

routes = Routes(tag="accounts")


@routes("PUT", "/v1/me/devices/<device_id>", status=204, creates=True)
def register_device(call: Call, device_id: str, body: NewDevice) -> None:
    """Register a phone for pushes

    Choose a `deviceId` once for each installation, and send this after a sign-in, when the push token
    changes, and at the first launch of a day. A browser sends it at each launch. A push token reaches
    only the player who registered it last. A player's ten latest devices are kept.
    """
    device = Device(
        call.session(),
        device_id,
        body.platform,
        body.push_token or "",
        round(call.backend.now() * 1000),
        language=body.language and body.language.replace("_", "-"),
        kinds=body.known_kinds(),
    )
    if web := body.subscription:
        device = device._replace(token=web.endpoint, web_keys=web.keys.joined(), origin=call.public_url())
    try:
        registration.register(call.backend, device)
    except BadPushToken:
        raise invalid(("pushToken", f"This is no push token of {body.platform}")) from None


@routes("DELETE", "/v1/me/devices/<device_id>", status=204)
def remove_device(call: Call, device_id: str) -> None:
    """Stop pushes to a phone"""
    registration.unregister(call.backend, call.session().player_id, lambda device: device.id == device_id)
