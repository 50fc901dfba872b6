"""Telling a phone where the server is."""

from ipaddress import IPv4Address

import ifaddr
import segno

# Bridges of containers and virtual machines, which no phone reaches.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vboxnet", "vmnet", "bridge")


def addresses_on_the_network() -> list[str]:
    """This computer's, with those of a home's router first."""
    found = [
        IPv4Address(one.ip)
        for adapter in ifaddr.get_adapters()
        for one in adapter.ips
        if one.is_IPv4 and not adapter.name.startswith(_VIRTUAL)
    ]
    usable = [str(one) for one in found if not (one.is_loopback or one.is_link_local)]
    return sorted(usable, key=lambda address: not address.startswith("192.168."))


def show_to_phones(urls: list[str]) -> None:
    if not urls:
        print("This computer is on no network, so no phone can reach it.", flush=True)
        return
    print(f"On a phone, open {' or '.join(urls)}")
    segno.make_qr(urls[0]).terminal(compact=True, border=2)
    print(flush=True)
