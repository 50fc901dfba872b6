from sixto_core.errors import Code, Refused, invalid
from sixto_core.services.push import registration
from sixto_core.services.push.channel import BadPushToken
from sixto_core.services.push.devices import Device

from ..http.call import Call
from ..http.languages import tag_of
from ..http.routing import Routes
from .requests import NewDevice
from .responses import DeviceChoices

routes = Routes(tag="accounts")


@routes("PUT", "/v1/me/devices/<device_id>", status=204, creates=True, counts_itself=True)
def register_device(call: Call, device_id: str, body: NewDevice) -> None:
    """Register a phone for pushes

    Choose a `deviceId` once for each installation, and send this after a sign-in, when the push token
    changes, and at the first launch of a day. A browser sends it at each launch. A push token reaches only
    the player who registered it last. A player's ten latest devices are kept.

    Registering again restores a device that the server has dropped. A push asks the phone to replace the last
    one about the same game. iOS ignores that for Web Push, so have your service worker close the older ones.

    A push has a text, and as its badge the number of games that wait for you. The text of an `invited` push
    names the game's group, if it has one. An FCM message has high priority, so that it reaches a sleeping
    phone, and also has the `aps` part, for iOS apps that use Firebase. A Web Push is a declarative one
    (`"web_push": 8030`), with `kind` and `gameId` in `notification.data`.

    A `badge` push goes to your other phones when a game stops waiting because you acted elsewhere. It has no
    text. For APNs, its `aps` has only `badge`. For FCM it is a data message with `badge`, at normal priority.
    """
    device = Device(
        call.session(),
        device_id,
        body.platform,
        body.push_token or "",
        round(call.backend.now() * 1000),
        language=tag_of(body.language or ""),
        kinds=body.known_kinds(),
    )
    if web := body.subscription:
        device = device._replace(token=web.endpoint, web_keys=web.keys.joined(), origin=call.public_url())
    known = registration.devices_of(call.backend, device.session.player_id)
    if registration.is_registered(call.backend, device, known):
        return
    call.count()
    try:
        registration.register(call.backend, device, known)
    except BadPushToken:
        raise invalid(("pushToken", f"This is no push token of {body.platform}")) from None


@routes("GET", "/v1/me/devices/<device_id>", "invalid_request")
def get_device(call: Call, device_id: str) -> DeviceChoices:
    """Read which pushes a device chose

    So an app that has lost its storage, but knows its `deviceId`, can register with the same choices.
    """
    devices = registration.devices_of(call.backend, call.session().player_id)
    device = next((each for each in devices if each.id == device_id), None)
    if device is None:
        raise Refused(Code.NOT_FOUND, "You have no device with this id. Register it first.")
    choices: DeviceChoices = {"kinds": list(device.kinds)}
    if device.language:
        choices["language"] = device.language
    return choices


@routes("DELETE", "/v1/me/devices/<device_id>", status=204)
def remove_device(call: Call, device_id: str) -> None:
    """Stop pushes to a phone"""
    registration.unregister(call.backend, call.session().player_id, lambda device: device.id == device_id)
