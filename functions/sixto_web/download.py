"""The download for play with no connection: files that the build gzipped, with a hash in each address."""

from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import Any

from sixto_core import http

from .responses import FOR_EVER, NOTHING_ALLOWED, SCRIPT, headers_for, plain

PREFIX = "/app/offline/"
ROUTE = f"GET {PREFIX}{{proxy+}}"

_FOLDER = Path(__file__).with_name("built") / "app/offline"
_TYPES = {
    ".js": SCRIPT,
    ".json": "application/json",
    ".mjs": SCRIPT,
    ".wasm": "application/wasm",
    ".zip": "application/zip",
}
# A worker is ruled by the policy of its own script, so the page need not allow WebAssembly.
_ENGINE_POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'"


def answer(path: str, method: str, route: str, asked: Mapping[str, str]) -> dict[str, Any] | None:
    # Another spelling of the path may match a route with a wider throttle. `$default` is the local server's.
    if method == "GET" and route not in (ROUTE, "$default"):
        return None
    # The path is only compared with those of the few files, so none can reach another.
    files = {PREFIX + one.relative_to(_FOLDER).as_posix(): one for one in _FOLDER.rglob("*.gz")}
    if (file := files.get(f"{path}.gz")) is None:
        return None
    if not http.takes_gzip(asked):
        # Unpacked, the largest would not fit Lambda's answer.
        return plain(406, "This file comes only compressed. Send Accept-Encoding: gzip.", method)
    policy = _ENGINE_POLICY if path.startswith(f"{PREFIX}engine-") else NOTHING_ALLOWED
    headers = headers_for(FOR_EVER, policy, asked) | {
        "Content-Encoding": "gzip",
        "Content-Type": _TYPES[PurePosixPath(path).suffix],
    }
    if method == "HEAD":
        headers |= {"Content-Length": str(file.stat().st_size), "Vary": "Accept-Encoding"}
    return http.for_gateway(200, headers, b"" if method == "HEAD" else file.read_bytes(), method, asked)
