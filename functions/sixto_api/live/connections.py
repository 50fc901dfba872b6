"""What the WebSocket API tells of its connections. A message is only ever a ping, which needs no answer."""

from typing import Any

from sixto_core.errors import Refused
from sixto_core.services.backend import Backend
from sixto_core.services.live import sockets
from sixto_core.store.faults import TryAgain

from ..http import problems


def handle_socket_event(backend: Backend, event: dict[str, Any]) -> dict[str, Any]:
    """Answer a connect, a message or a disconnect. Any status but 200 refuses a connection."""
    kind, connection = (event["requestContext"][name] for name in ("eventType", "connectionId"))
    status = 200
    try:
        if kind == "CONNECT":
            if backend.config.maintenance:
                raise problems.maintenance()
            sockets.connect(backend, (event.get("queryStringParameters") or {}).get("ticket", ""), connection)
        elif kind == "DISCONNECT":
            sockets.disconnect(backend, connection)
    except Refused as refusal:
        status = problems.body_of(refusal)["status"]
    except TryAgain:
        status = 503
    except Exception:
        backend.logger.exception("A socket's event failed")
        status = 500
    if kind != "MESSAGE":
        backend.logger.info(f"socket_{kind.lower()}", extra={"status": status})
    return {"statusCode": status}
