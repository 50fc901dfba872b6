"""`sixto serve`: the stack behind an HTTP server, with the clock and the notifier in the background."""

import argparse
import json
import os
import re
import signal
import threading
import time
from contextlib import ExitStack, closing, suppress
from importlib.metadata import version

from sixto_core.services.backend import random_seed
from sixto_core.services.push.devices import Device
from sixto_core.services.push.notices import Notice
from sixto_core.services.push.web.posting import Poster

from .data_folder import DataFolder, NotSaved
from .door import open_door
from .embedded import shut_out_aws
from .gateway import Gateway
from .guard import LOOPBACK_ORIGINS, is_loopback
from .network import http_server, listen
from .phone_address import addresses_on_the_network, show_to_phones
from .remote import Remote
from .socket_gateway import SocketGateway
from .stack import Stack, keep_web_push, numbered_seeds
from .template import default_rate_limit

_CLOCK_SECONDS = 5
_STREAM_SECONDS = 0.25
_REACHED_AS_LOCALHOST = ("127.0.0.1", "::1", "0.0.0.0", "::")


def serve(options: argparse.Namespace) -> None:
    listener = listen(options.host, options.port)
    address, port = listener.getsockname()[:2]
    environment = _environment(options, address)
    # For the web function, whose pages must be allowed to open it.
    os.environ["SIXTO_SOCKET_URL"] = environment["SIXTO_SOCKET_URL"]
    shut_out_aws()
    os.environ["POWERTOOLS_METRICS_DISABLED"] = "true"
    with closing(DataFolder(options.data)) as data_folder, ExitStack() as held:
        remote = Remote(options.dynamodb_url, environment) if options.dynamodb_url else None
        stack = Stack(
            data_folder,
            environment,
            remote=remote,
            new_seed=random_seed if options.seed is None else numbered_seeds(options.seed),
            on_push=_print_push,
            post_web_push=Poster() if options.send_web_pushes else keep_web_push,
        )
        sockets = stack.clients["apigatewaymanagementapi"] = SocketGateway(stack)
        # Before any request, so that the time for which the server was stopped is on record as a pause.
        with suppress(NotSaved):
            stack.move_clock(0)
        host = f"[{options.host}]" if ":" in options.host else options.host
        for_phones = _urls_for_phones(stack.backend.config.public_url, address, port)
        if remote is None:
            own = f"http://{'localhost' if address in _REACHED_AS_LOCALHOST else host}:{port}"
            held.enter_context(open_door(stack, options.data, for_phones[0] if for_phones else own))
        server = http_server(Gateway(stack, open_test_routes=options.open_test_routes), sockets)
        # Before the line below, on which a caller may act at once.
        for number in _stop_signals():
            signal.signal(number, server.handle_exit)
        kept = options.dynamodb_url or options.data
        print(f"Sixto is at http://{host}:{port} (reference: /docs). Games are in {kept}.", flush=True)
        if address in _REACHED_AS_LOCALHOST and not stack.backend.config.public_url:
            print(f"For passkeys, open it at http://localhost:{port}", flush=True)
        if for_phones or address == "0.0.0.0":
            show_to_phones(for_phones)
        if stack.is_half_restored:
            print("A restore was cut off. Nobody can play until you run it again.", flush=True)
        if remote and not remote.has_stream:
            print("That endpoint offers no stream of the table, so there will be no pushes.", flush=True)
        threading.Thread(target=_tend, args=(stack,), daemon=True).start()
        try:
            server.run([listener])
        finally:
            stack.halt()


def rate_limit_for(address: str, public_url: str) -> int:
    """The default for a server that listens there: the stack's, unless only this computer can call."""
    return 0 if is_loopback(address) and not public_url else default_rate_limit()


def _urls_for_phones(public_url: str, address: str, port: int) -> list[str]:
    if public_url:
        return [public_url]
    return [f"http://{own}:{port}" for own in addresses_on_the_network()] if address == "0.0.0.0" else []


def _environment(options: argparse.Namespace, address: str) -> dict[str, str]:
    """The functions' variables: the operator's, over the defaults and under the flags."""
    public_url = os.environ.get("SIXTO_PUBLIC_URL", "").rstrip("/")
    rate_limit = rate_limit_for(address, public_url) if options.rate_limit is None else options.rate_limit
    return {
        "SIXTO_CORS_ORIGINS": LOOPBACK_ORIGINS,
        "SIXTO_RELEASE": version("sixto"),
        **os.environ,
        "SIXTO_RATE_LIMIT": str(rate_limit),
        "SIXTO_SOCKET_URL": "" if options.no_live_updates else re.sub("^http", "ws", f"{public_url}/live"),
    }


def _stop_signals() -> list[int]:
    """Ctrl-C, SIGTERM and a terminal's closing, none of which may cut a write short."""
    # nohup ignores it, and Windows has none.
    hangs_up = hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN
    return [signal.SIGINT, signal.SIGTERM, *([signal.SIGHUP] if hangs_up else [])]


def _tend(stack: Stack) -> None:
    clock_due = time.monotonic()
    while True:
        try:
            if time.monotonic() >= clock_due:
                clock_due = time.monotonic() + _CLOCK_SECONDS
                stack.run_clock()
            stack.run_notifier()
        except NotSaved as error:
            stack.backend.logger.warning(str(error))
            time.sleep(_CLOCK_SECONDS)
        except Exception:
            stack.backend.logger.exception("The clock or the notifier failed, and will run again")
            time.sleep(_CLOCK_SECONDS)
        time.sleep(_STREAM_SECONDS)


def _print_push(device: Device, notice: Notice) -> None:
    text = json.dumps(notice.text, ensure_ascii=False)
    to = f"{notice.player_id} on {device.platform}"
    print(f"push {notice.kind} to {to}, badge {notice.badge}: {text}", flush=True)
