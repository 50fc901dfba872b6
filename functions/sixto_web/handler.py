"""The function's entry point."""

import os
from collections.abc import Mapping
from typing import Any

from . import app_links, client_files, download, previews, without_client
from .responses import FOR_AN_HOUR, Document, plain, respond

_NOT_FOUND = "There is nothing at this path. /v1/openapi.json lists the routes of the API."


def handler(event: dict[str, Any], context: object) -> dict[str, Any]:
    method = event["requestContext"]["http"]["method"]
    if method not in ("GET", "HEAD"):
        return plain(405, "This path takes only GET or HEAD.", method, Allow="GET, HEAD")
    headers = event.get("headers") or {}
    path = event["rawPath"].rstrip("/") or "/"
    if path.startswith(download.PREFIX) and _has_client(os.environ):
        answer = download.answer(path, method, event["routeKey"], headers)
    else:
        document = _document(path, headers, os.environ)
        answer = respond(document, method, headers) if document else None
    return answer or plain(404, _NOT_FOUND, method)


def _has_client(environment: Mapping[str, str]) -> bool:
    return environment.get("SIXTO_WEB_CLIENT", "").strip().lower() != "false"


def _document(path: str, headers: Mapping[str, str], environment: Mapping[str, str]) -> Document | None:
    folder, _, name = path.removeprefix("/").partition("/")
    is_invitation = folder in app_links.CODE_LENGTHS
    if folder == ".well-known":
        body = app_links.file(name, environment)
        return Document(body, "application/json", FOR_AN_HOUR) if body else None
    if not _has_client(environment):
        if path == client_files.WORKER:
            return client_files.IDLE_WORKER
        if folder == "watch":
            return without_client.cannot_watch()
        return without_client.invitation(folder, name) if is_invitation and name else None
    if not client_files.is_built():
        return Document(b"The web client is not built. Run `make web`.\n", "text/plain; charset=utf-8")
    if path == "/" or is_invitation or folder == "watch":
        return client_files.page(previews.tags(folder, path, headers))
    return client_files.file(path, headers)
