"""`sixto admin`. A command is a function from an `Admin` and its arguments to a `Report`, and a line here."""

import argparse
from pathlib import Path
from typing import Any

from .manual import DETAILS, OVERVIEW

_ARGUMENTS: dict[str, dict[str, Any]] = {
    "player_id": {"metavar": "ID", "help": "the player's id"},
    "game_id": {"metavar": "ID", "help": "the game's id"},
    "group_id": {"metavar": "ID", "help": "the group's id"},
    "member_id": {"metavar": "MEMBER", "help": "the member's id"},
    "old_name": {"metavar": "OLD", "help": "the companion's name"},
    "name": {"metavar": "NAME", "help": "the new name"},
    "report_id": {"metavar": "ID", "help": "the report's id"},
    "--name": {"metavar": "TEXT", "help": "only names with this in them, whatever the case and accents"},
    "--since": {
        "metavar": "TIME",
        "help": "only those who signed up since, such as 2027-01-05, or 90m, 36h or 7d ago",
    },
    "--banned": {"action": "store_true", "help": "only those who are banned"},
    "--open": {"action": "store_true", "help": "all that you have not closed, however old"},
    "--outcome": {"default": "closed", "metavar": "TEXT", "help": "what you did, for your eyes only"},
    "--reason": {"metavar": "TEXT", "help": "why; the player reads this"},
    "--days": {"type": int, "default": 14, "metavar": "N", "help": "how many days to list (default: 14)"},
    "ban_days": {
        "flag": "--days",
        "type": int,
        "metavar": "N",
        "help": "end it after N days (default: never)",
    },
    "link_days": {
        "flag": "--days",
        "type": int,
        "default": 7,
        "metavar": "N",
        "help": "how many days it works (default: 7)",
    },
    "--older-than": {
        "type": int,
        "required": True,
        "metavar": "DAYS",
        "help": "the least age of an account, such as 90",
    },
    "--dry-run": {"action": "store_true", "help": "only list them"},
    "--until": {"metavar": "TIME", "help": "such as 2027-01-05T18:00Z, or +90m, +36h or +2d from now"},
    "file": {"type": Path, "metavar": "FILE", "help": "such as sixto.jsonl.gz"},
    "backup": {"type": Path, "metavar": "FILE", "help": "a file that `backup` wrote"},
    "--replace": {"action": "store_true", "help": "restore even if there are players already"},
    "restored_until": {"flag": "--until", "metavar": "TIME", "help": "the earliest deadline (default: +2d)"},
    "--notes-from": {
        "metavar": "NAME",
        "help": "the table or data folder used before, whose bans, deletions and sign-outs still apply",
    },
    "--undo-deletions": {
        "action": "store_true",
        "help": "bring back deleted accounts, after a mistaken prune",
    },
}
_RECOVERING = ["restored_until", "--notes-from", "--undo-deletions"]

# The function is named after the command, and imported on use, so that --help does not wait for boto3.
_COMMANDS = (
    ("players", "search", ["--name", "--since", "--banned"], "list players, the newest first"),
    ("player", "players", ["player_id"], "show a player and their unfinished games"),
    ("game", "games", ["game_id"], "show a game and its sheets"),
    ("group", "groups", ["group_id"], "show a group, its members and its unfinished games"),
    ("export", "export", ["player_id"], "print a player's data, as JSON"),
    ("rename", "names", ["player_id", "name"], "force a name on a player, in their games too"),
    ("rename-member", "names", ["group_id", "member_id", "name"], "change a member's name in a group"),
    (
        "rename-companion",
        "names",
        ["player_id", "old_name", "name"],
        "change the name of a player's companion",
    ),
    ("free-name", "names", ["player_id"], "let a player choose their name again"),
    ("delete", "players", ["player_id"], "delete a player's account"),
    ("prune", "pruning", ["--older-than", "--dry-run"], "delete old guests who never played"),
    ("delete-group", "groups", ["group_id"], "delete a group with its table and results"),
    ("transfer-code", "players", ["player_id"], "make a code that signs a player in on a new phone"),
    ("sign-up-link", "sign_up", ["link_days"], "make a link that lets new players in, and end the last"),
    ("reports", "reports", ["--days", "--open"], "list players' reports, the latest first"),
    ("close-report", "reports", ["report_id", "--outcome"], "mark a report as dealt with"),
    ("ban", "bans", ["player_id", "--reason", "ban_days"], "shut a player out"),
    ("unban", "bans", ["player_id"], "lift a ban"),
    ("stats", "stats", ["--days"], "count players and games"),
    ("extend-deadlines", "deadlines", ["--until"], "move every earlier deadline to a time"),
    ("backup", "backups", ["file"], "write the whole table to a file"),
    ("restore", "restoring", ["backup", "--replace", *_RECOVERING], "fill the table from a backup's file"),
    ("after-restore", "recovering", _RECOVERING, "prepare a table that you restored without a file"),
)


def add_commands(parser: argparse.ArgumentParser) -> None:
    parser.epilog, parser.formatter_class = OVERVIEW, argparse.RawDescriptionHelpFormatter
    _add_shared_options(parser)
    parser.set_defaults(run=_run, stack=None, data=None, profile=None, region=None, json=False, yes=False)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, module, arguments, summary in _COMMANDS:
        command = commands.add_parser(
            name,
            help=summary,
            description=summary,
            epilog=DETAILS.get(name),
            formatter_class=parser.formatter_class,
        )
        names = [_add_argument(command, argument, **_ARGUMENTS[argument]) for argument in arguments]
        command.set_defaults(function=f"{__name__}.{module}:{name.replace('-', '_')}", arguments=names)
        _add_shared_options(command)


def _add_argument(command: argparse.ArgumentParser, name: str, flag: str = "", **options: Any) -> str:
    return command.add_argument(flag or name, **options).dest


def _add_shared_options(parser: argparse.ArgumentParser) -> None:
    """Add the options that may stand before or after a command. Neither place has defaults of its own."""
    add = parser.add_argument_group(
        "options of every command", argument_default=argparse.SUPPRESS
    ).add_argument
    add("--stack", metavar="NAME", help="work on this stack, with your AWS credentials")
    add("--profile", metavar="NAME", help="the AWS profile (default: as in the AWS CLI)")
    add("--region", metavar="NAME", help="the AWS region (default: as in the AWS CLI)")
    add("--data", type=Path, metavar="DIR", help="work on a local server's data folder")
    add("--json", action="store_true", help="print JSON in place of tables")
    add("--yes", action="store_true", help="do not ask before changing anything")


def _run(options: argparse.Namespace) -> None:
    from .running import run

    run(options)
