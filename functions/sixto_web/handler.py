"""The function's entry point."""

import os
from collections.abc import Mapping
from typing import Any

from . import app_links, client_files, previews, without_client
from .responses import FOR_AN_HOUR, Document, plain, respond


def handler(event: dict[str, Any], context: object) -> dict[str, Any]:
    method = event["requestContext"]["http"]["method"]
    if method not in ("GET", "HEAD"):
        return plain(405, "This path takes only GET or HEAD.", method, Allow="GET, HEAD")
    headers = event.get("headers") or {}
    document = _document(event["rawPath"].rstrip("/") or "/", headers, os.environ)
    if document is None:
        return plain(
            404, "There is nothing at this path. /v1/openapi.json lists the routes of the API.", method
        )
    return respond(document, method, headers)


def _document(path: str, headers: Mapping[str, str], environment: Mapping[str, str]) -> Document | None:
    folder, _, name = path.removeprefix("/").partition("/")
    is_invitation = folder in app_links.CODE_LENGTHS
    if folder == ".well-known":
        body = app_links.file(name, environment)
        return Document(body, "application/json", FOR_AN_HOUR) if body else None
    if environment.get("SIXTO_WEB_CLIENT", "").strip().lower() == "false":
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
