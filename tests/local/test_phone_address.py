import ifaddr
import segno

from sixto_local.phone_address import addresses_on_the_network, show_to_phones


def test_the_home_network_comes_first_and_what_no_phone_reaches_is_left_out(monkeypatch):
    named = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "tun0": "10.8.0.2",
        "en1": "169.254.3.4",
        "en0": "192.168.1.20",
    }
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name), ifaddr.IP(("fe80::1", 0, 0), 64, name)])
        for name, ip in named.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert addresses_on_the_network() == ["192.168.1.20", "10.8.0.2"]


def test_the_code_is_of_the_first_address(capsys):
    urls = ["http://192.168.1.20:8000", "http://10.8.0.2:8000"]
    segno.make_qr(urls[0]).terminal(compact=True, border=2)
    code = capsys.readouterr().out
    show_to_phones(urls)
    assert capsys.readouterr().out == f"On a phone, open {urls[0]} or {urls[1]}\n{code}\n"
