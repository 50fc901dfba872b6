"""The contract as reference pages: Swagger UI, from the copy in Powertools, so that they work offline."""

from importlib.resources import files
from typing import Any

_OWN = files(__name__)
_SWAGGER_UI = files("aws_lambda_powertools") / "event_handler/openapi/swagger_ui"
_POLICY = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"

_PARTS = {
    "/docs": ("text/html", _OWN / "index.html"),
    "/docs/start.js": ("text/javascript", _OWN / "start.js"),
    "/docs/swagger-ui.js": ("text/javascript", _SWAGGER_UI / "swagger-ui-bundle.min.js"),
    "/docs/swagger-ui.css": ("text/css", _SWAGGER_UI / "swagger-ui.min.css"),
}


def page(path: str) -> dict[str, Any] | None:
    """A Lambda-style answer, or None if the path is not one of these pages."""
    part = _PARTS.get(path.removesuffix("/"))
    if part is None:
        return None
    content_type, file = part
    headers = {
        "Content-Type": f"{content_type}; charset=utf-8",
        "Content-Security-Policy": _POLICY,
        "X-Content-Type-Options": "nosniff",
    }
    return {"statusCode": 200, "headers": headers, "body": file.read_text("utf-8")}
