"""The command line of `sixto`: its commands, their flags and their help."""

import argparse
import io
import os
import sys
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path

from . import admin
from .trouble import Trouble

DEFAULT_DATA = Path(".sixto")


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name in any script must not crash a terminal that cannot show it.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        options.run(options)
    except Trouble as trouble:
        print(f"sixto: {trouble}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sixto", description="Run the Sixto API on this machine, try one out, or look after one."
    )
    parser.add_argument("--version", action="version", version=f"sixto {version('sixto')}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    serve = commands.add_parser(
        "serve",
        help="serve the API and the web client, with no AWS account",
        epilog="Sockets use the same port, at /live. As on AWS, one is closed after two hours, by the moved "
        "clock. Unlike on AWS, an idle one stays open. docs/operators/local-server.md lists the environment "
        "variables.",
    )
    serve.set_defaults(run=_serve)
    serve.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets a phone connect (default: %(default)s)"
    )
    serve.add_argument(
        "--port", type=_up_to(65535), default=8000, help="0 takes a free one (default: %(default)s)"
    )
    serve.add_argument(
        "--data", type=Path, metavar="DIR", help=f"where games are kept (default: {DEFAULT_DATA})"
    )
    serve.add_argument(
        "--seed", type=int, metavar="N", help="deal the same games in the same order at every start"
    )
    serve.add_argument(
        "--rate-limit",
        type=_up_to(10**6),
        metavar="N",
        help="sign-ups, sign-ins and invite calls a minute for each address, or 0 for no limit "
        "(default: the stack's if other computers can connect, and otherwise 0)",
    )
    serve.add_argument(
        "--open-test-routes",
        action="store_true",
        help="let everybody who reaches the server, and every web page, move its clock and read all pushes",
    )
    serve.add_argument(
        "--dynamodb-url",
        metavar="URL",
        help="keep games in the table sixto at this endpoint, and make it if it is missing. Servers can "
        "share it, but each has its own moved clock and tells only its own sockets of a change, so add "
        "--no-live-updates. The region is AWS_REGION, AWS_DEFAULT_REGION or us-east-1, and without "
        "AWS_ACCESS_KEY_ID the credentials are made up",
    )
    serve.add_argument(
        "--send-web-pushes",
        action="store_true",
        help="send browsers' pushes too, instead of only listing them",
    )
    serve.add_argument("--no-live-updates", action="store_true", help="offer no sockets, so that apps poll")

    demo = commands.add_parser(
        "demo",
        help="play a whole game over HTTP and check it",
        description="Play a game of two people and the hard bot over HTTP. It draws the sheets, checks every "
        "die and score, deletes its players, and exits with 1 on any fault.",
        epilog="--samples leaves a lobby, your turn, a wait, a finished game and a group's game, and prints "
        "their ids and how to sign in. In one more game you are away after 16 hours, and stay so for 30 "
        "days. If it may use the test routes, it first moves the whole server's clock by two minutes, for a "
        "game in which you are away at once. That game is abandoned two minutes later.",
    )
    demo.set_defaults(run=_demo)
    demo.add_argument(
        "--url", help="the API to try, such as a deployed stack (default: start a local server)"
    )
    demo.add_argument(
        "--samples", action="store_true", help="leave an account there with a game in each state, for an app"
    )
    demo.add_argument(
        "--invite-code", metavar="CODE", help="for a server that takes new players only by invitation"
    )

    admin.add_commands(commands.add_parser("admin", help="look after a stack, or a local server's data"))

    smoke = commands.add_parser(
        "smoke",
        help="check a deployed stack's API, socket, schedule and stream",
        description="Play a whole game, listen on a socket, and wait for the table's stream to run the "
        "notifier and for the schedule to run the clock. It names each part that does not work, deletes its "
        "players, and sends no push to a phone. It needs your AWS credentials. Without them, "
        "`sixto demo --url URL` checks the API alone.",
    )
    smoke.set_defaults(run=_smoke)
    smoke.add_argument("--stack", default="sixto", help="its name (default: %(default)s)")
    smoke.add_argument("--url", help="its address (default: the output ApiUrl)")
    smoke.add_argument(
        "--wait",
        type=_up_to(3600),
        default=240,
        metavar="SECONDS",
        help="how long to wait for the stream and the schedule (default: %(default)s)",
    )
    return parser


def _up_to(highest: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and int(text) <= highest):
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 0 to {highest}")
        return int(text)

    return read


# The commands import on use, so that --help does not wait for moto.
def _serve(options: argparse.Namespace) -> None:
    from .server import serve

    options.data = options.data or (None if options.dynamodb_url else DEFAULT_DATA)
    serve(options)


def _smoke(options: argparse.Namespace) -> None:
    from .smoke import smoke_test

    smoke_test(options.stack, options.url, options.wait)


def _demo(options: argparse.Namespace) -> None:
    from .demo import play_demo
    from .demo.samples import leave_samples
    from .process import running_server

    if options.samples:
        if options.url is None:
            raise Trouble("--samples needs --url, the address of a running server that will keep the games")
        leave_samples(options.url, options.invite_code)
    elif options.url is not None:
        play_demo(options.url, options.invite_code)
    else:
        with running_server(environment={**os.environ, "SIXTO_SIGN_UP": "open"}) as server:
            play_demo(server.url)
