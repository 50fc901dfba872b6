"""What `sixto admin --help` and each command's `--help` say below the options."""

OVERVIEW = """\
Give either --stack or --data. A local server may be running or stopped.
Progress and questions go to standard error. Without a terminal, a command
that changes something needs --yes.

On a stack, your credentials need cloudformation:DescribeStacks, and
dynamodb:BatchGetItem, Query, Scan, PutItem, DeleteItem and BatchWriteItem on
the table. after-restore also uses cloudformation:DescribeStackResource.
"""

_NAME_IS_NOT_LOCKED = """\
The new name is not locked. If the offensive one comes back, ban whoever
types it.
"""

_AFTER_A_RESTORE = """\
Afterwards:
- Moves, players, groups, blocks, phones, recovery keys and passkeys from
  after the backup are gone. Names, groups' members and links, and links for
  watchers are as in the backup.
- Deadlines are no earlier than --until, but an unfinished daily game still
  ends with its date.
- The sign-up link and transfer codes no longer work.
- Bans apply, both the later ones and those in the backup.
- What players ended in the last 400 days stays ended: deleted and merged
  accounts, signed-out phones, replaced recovery keys, and removed passkeys
  and sign-ins. The table keeps a note of each. If the old table is gone,
  notChecked says what may be back.
- An account cannot be merged again into one that is newer than the backup,
  or if it is banned in the backup. It is listed under mergedIntoLostAccounts,
  and keeps its games and passkeys. Its player may need a transfer-code.

--undo-deletions brings back every account that was deleted since the backup,
also those that players deleted themselves, and without any later ban.
"""

DETAILS = {
    "player": """\
It also shows how they sign in, their ban or holiday, and their groups with
their name in each. To see what they did, search the log for their player_id:
each signed-in request has it, except one that is answered with 304.
""",
    "game": "A finished game also shows its seed.",
    "group": "It also shows each member's points. `player` lists the ids of a player's groups.",
    "export": """\
This is what players can download themselves, as one document. It also works
for a banned player. `group` shows their row in a group's table.
""",
    "rename": """\
The name also changes in their groups, and is locked until you run free-name.
Reports about their name and nothing else are closed.
""",
    "rename-member": "It also changes that group's games, and works for a member with no account.\n"
    + _NAME_IS_NOT_LOCKED,
    "rename-companion": "A companion is somebody who played on this player's phone. The name changes\n"
    "in all their games.\n" + _NAME_IS_NOT_LOCKED,
    "delete": """\
The player is signed out everywhere at once. The server then erases the
account and resigns their games.
""",
    "prune": """\
It keeps everybody who has ever made a move, is in an unfinished game, a
lobby, a group or a report, or has a passkey, a recovery key or a linked
sign-in. It also keeps accounts that have no creation date. A pruned guest
who comes back is asked for a name again.
""",
    "transfer-code": """\
Whoever has the code gets the account, so make sure who is asking. The
player's other phones stay signed in.
""",
    "sign-up-link": "For a local server, make the link while it runs, so that it has its address.",
    "reports": "Each shows who reported whom, the reason, the note, and the name at the time.",
    "close-report": "The report opens again if its reporter adds something on the same day.",
    "ban": """\
The ban applies on every phone at once, and closes all reports about the
player. A second ban replaces the reason and the end of the first.

Nothing is deleted, and a group in which they have the only account waits.
After the ban, they can take their seats back in the games that still run.
""",
    "stats": """\
Days are in UTC, and --days can be up to 30. Deleted players are not counted,
on past days either.

active players
  Those who marked, passed or re-rolled themselves on that day.
quick matches
  Of those opened in these days: how many started with a second person,
  started with only bots, were given up, or still wait.
new players who came back
  Of those who signed up in these days, at least 1 or 7 days ago: how many
  made a move that many days after signing up, or later. The second figure
  needs --days 8 or more.
players without creation date
  Those who signed up before the server recorded that, or the days of moves.
""",
    "extend-deadlines": """\
It moves the deadlines of open decisions and the expiry of lobbies, to at most
90 days from now. Daily games and a quick match's wait are not extended.

It never shortens a deadline, times nobody out and sends no push. Players get
their reminder before the new deadline. It is safe while people play, but it
cannot undo a timeout that has already been applied.
""",
    "backup": """\
The file is gzip, with one item on each line in DynamoDB's JSON. Only its
owner may read it, and it appears whole or not at all. Keep it secret.

A local server's backup is of one moment. A stack's is read while people play,
unless Maintenance is on. Every game in it opens and is listed, but statistics
and groups' tables that changed meanwhile may be off.
""",
    "restore": """\
It reads the whole file first, and refuses one that is cut short, damaged or
from a later release. If a data folder is damaged, move it aside first.

A stack must have Maintenance on. A local server answers "maintenance" by
itself until the restore is done.

"""
    + _AFTER_A_RESTORE,
    "after-restore": """\
Run this after DynamoDB has restored a table to a time, or after you have put
a copy of a data folder in the folder's place, before anybody plays on it.
Name the table or folder that was in use before with --notes-from. On a stack
with RestoredTableName, the default is the stack's own table, which is only
read.

"""
    + _AFTER_A_RESTORE,
}
