"""A small HTTPS proxy on loopback, for one request or one socket on each connection."""

import socket
import ssl
from contextlib import contextmanager, suppress
from functools import partial
from http.client import HTTPSConnection
from select import select
from socketserver import BaseRequestHandler, ThreadingTCPServer
from urllib.parse import urlsplit

import trustme

from tests.support.people import over_http
from tests.support.serving import serving


class Proxy:
    def __init__(self):
        self.url = self.upstream = None
        self.caller = "203.0.113.1"
        """Whom it says that it has been called by."""
        authority = trustme.CA()
        self.trust, self.tls = ssl.create_default_context(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority.configure_trust(self.trust)
        authority.issue_cert("127.0.0.1").configure_cert(self.tls)

    def send(self, method, target, body=None, headers=None):
        return over_http(self.url, partial(HTTPSConnection, context=self.trust))(
            method, target, body, headers
        )


@contextmanager
def https_proxy():
    proxy = Proxy()

    class Relay(BaseRequestHandler):
        def handle(self):
            with (
                proxy.tls.wrap_socket(self.request, server_side=True) as outer,
                socket.create_connection(("127.0.0.1", urlsplit(proxy.upstream).port)) as inner,
            ):
                head, _, rest = outer.recv(65536).partition(b"\r\n\r\n")
                added = f"\r\nX-Forwarded-For: {proxy.caller}\r\nX-Forwarded-Proto: https\r\n\r\n"
                inner.sendall(head + added.encode() + rest)
                _copy_both_ways(outer, inner)

    with serving(ThreadingTCPServer(("127.0.0.1", 0), Relay)) as port:
        proxy.url = f"https://127.0.0.1:{port}"
        yield proxy


def _copy_both_ways(one, other):
    with suppress(OSError):
        while True:
            source = select([one, other], [], [])[0][0]
            if not (data := source.recv(65536)):
                return
            (other if source is one else one).sendall(data)
