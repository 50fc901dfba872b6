"""Signing in a spare phone with a recovery key, and signing it out from the first."""

from .devices import Device
from .phone import Phone, Request


def use_spare_phone(run, person):
    """For a person with one phone, since every other is signed out."""
    chance, keys = run.chance, []
    for _ in range(chance.choice((1, 2))):
        if (answer := person.send(Request("recovery key", "POST", "/v1/me/recovery-key"))).status == 201:
            keys.append(answer.json["recoveryKey"])
    sessions = [answer.json for key in keys if (answer := _recover(run, key)).status == 201]
    if not sessions:
        return
    spare, device = Phone(run, sessions[-1]), Device(run, person.id, "spare")
    device.register(spare)
    run.timeline.sleep(chance.choice((1, 300)) * chance.random())
    person.may_delete_account(0.3)
    if chance.random() < 0.7:
        spare.signing_out_at = device.signing_out_at = run.timeline.now
        run.timeline.spawn(device.register, spare, after=chance.random() / 20)
        if person.send(Request("sign out others", "DELETE", "/v1/sessions/others")).status == 204:
            spare.signed_out_at = device.signed_out_at = run.timeline.now
    spare.send(Request("me", "GET", "/v1/me"))
    if chance.random() < 0.5:
        run.timeline.sleep(600 * chance.random())
        _recover(run, keys[-1])


def _recover(run, key):
    return Phone(run).send(Request("recover", "POST", "/v1/sessions", {"recoveryKey": key}))
