"""The built client. `make web` writes it, and each file is read only when it is asked for."""

import os
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import urlsplit

from sixto_core import http

from .responses import FOR_EVER, NOTHING_ALLOWED, SCRIPT, Document

WORKER = "/app/worker.js"

_FOLDER = Path(__file__).with_name("built")
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": SCRIPT,
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_WORKER_HEADERS = {"Service-Worker-Allowed": "/"}

IDLE_WORKER = Document(b"self.skipWaiting();", SCRIPT, headers=_WORKER_HEADERS)
"""With the client turned off, it takes the place of a worker that would go on showing the page."""


def is_built() -> bool:
    return (_FOLDER / "index.html").exists()


def page(preview: str) -> Document:
    """The one page, with the tags of `previews`."""
    html = (_FOLDER / "index.html").read_text("utf-8").replace("<!-- preview -->", preview)
    return Document(html.encode(), "text/html; charset=utf-8", policy=_policy())


def file(path: str, asked: Mapping[str, str]) -> Document | None:
    # The path is only compared with those of the few files, so none can reach another.
    files = (one for one in _FOLDER.rglob("*") if one.suffix in _TYPES)
    found = next((one for one in files if f"/{one.relative_to(_FOLDER).as_posix()}" == path), None)
    if found is None:
        return None
    if path == WORKER:
        # The worker keeps the page with its policy, so another policy must make another worker.
        body = found.read_bytes() + f"\n// {_policy()}\n".encode()
        return Document(body, SCRIPT, policy=_policy(), headers=_WORKER_HEADERS)
    if not path.startswith("/app/assets/"):
        return Document(found.read_bytes(), _TYPES[found.suffix])
    # An asset has a hash in its name, and a compressed twin.
    encoding = {"Content-Encoding": "gzip"} if http.takes_gzip(asked) else {}
    body = (found.with_name(f"{found.name}.gz") if encoding else found).read_bytes()
    return Document(body, _TYPES[found.suffix], FOR_EVER, headers=encoding)


def _policy() -> str:
    socket = urlsplit(os.environ.get("SIXTO_SOCKET_URL", ""))
    reachable = f"'self' {socket.scheme}://{socket.netloc}" if socket.netloc else "'self'"
    return (
        f"{NOTHING_ALLOWED}; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        f"connect-src {reachable}; manifest-src 'self'; "
        "require-trusted-types-for 'script'; trusted-types worker"
    )
