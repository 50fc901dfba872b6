"""The data folder: a SQLite copy of the table, the pushes still owed, and how far the clock was moved."""

import json
import sqlite3
from collections.abc import Generator, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from sixto_core.store.faults import TryAgain

from .embedded import Record
from .shortcut import decode, encode
from .trouble import Trouble

DOOR = "door"
"""The file that tells `sixto admin` how to reach the folder's server."""

_FILE = "sixto.sqlite3"
_SMALLEST_PAGE = 512
_FORMAT = 1
_SCHEMA = f"""
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA user_version = {_FORMAT};
    CREATE TABLE IF NOT EXISTS items (pk TEXT, sk TEXT, image TEXT NOT NULL, PRIMARY KEY (pk, sk));
    CREATE TABLE IF NOT EXISTS notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
"""


class NotSaved(TryAgain):
    """The disk took no write, most likely because it is full."""


class InUse(Trouble):
    pass


class DataFolder:
    def __init__(self, folder: Path | None) -> None:
        """With no folder, nothing outlasts the process."""
        self._folder, self._held = folder, ExitStack()
        with self.opening():
            if folder:
                # It holds the seeds of unfinished games.
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._held.enter_context(FileLock(folder / "lock", timeout=0, thread_local=False))
                (folder / DOOR).unlink(missing_ok=True)
                _check_length(folder / _FILE)
            self._sqlite = sqlite3.connect(folder / _FILE if folder else ":memory:", check_same_thread=False)
            self._held.callback(self._sqlite.close)
            if self._sqlite.execute("PRAGMA user_version").fetchone()[0] > _FORMAT:
                raise Trouble(
                    f"{folder} was written by a later Sixto; upgrade, or choose another with --data"
                )
            if (verdict := self._sqlite.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
                raise ValueError(verdict)
            self._sqlite.executescript(_SCHEMA)
            self._held.callback(self._empty_log)

    @contextmanager
    def opening(self) -> Iterator[None]:
        """Around all that takes in the folder's content: a failure closes it, and becomes one line."""
        try:
            yield
        except Exception as error:
            with suppress(Trouble):
                self.close()
            raise _explained(error, self._folder) from None

    def images(self) -> list[dict[str, Any]]:
        return self._select("")

    def partition(self, pk: str, only_sk: str | None = None) -> list[dict[str, Any]]:
        return (
            self._select("WHERE pk = ? AND sk = ?", pk, only_sk)
            if only_sk
            else self._select("WHERE pk = ?", pk)
        )

    def page_after(self, key: tuple[str, str], most: int) -> list[dict[str, Any]]:
        return self._select("WHERE (pk, sk) > (?, ?) ORDER BY pk, sk LIMIT ?", *key, most)

    def note(self, name: str, default: Any) -> Any:
        row = self._sqlite.execute("SELECT value FROM notes WHERE name = ?", (name,)).fetchone()
        value = json.loads(row[0]) if row else default
        if type(value) is not type(default):
            raise ValueError(f"the note {name} is no {type(default).__name__}")
        return value

    def write(self, changes: Iterable[Record] = (), **notes: Any) -> None:
        """Save changes and notes, all or nothing. They are on disk when it returns."""
        try:
            with self._sqlite:
                for change in changes:
                    self._apply(change)
                for name, value in notes.items():
                    self._sqlite.execute("REPLACE INTO notes VALUES (?, ?)", (name, json.dumps(value)))
        except sqlite3.DatabaseError as error:
            raise NotSaved(f"cannot save games in {self._folder}: {error}") from error

    def close(self) -> None:
        """Leave everything in the one file."""
        self._held.close()

    def _select(self, which: str, *values: str | int) -> list[dict[str, Any]]:
        # All at once: a cursor that damage interrupts would keep the file locked.
        rows = self._sqlite.execute(f"SELECT image FROM items {which}", values).fetchall()
        return [decode(image) for (image,) in rows]

    def _empty_log(self) -> None:
        """SQLite would skip this in silence if the disk is full, or another program has the file open."""
        try:
            is_blocked = self._sqlite.execute("PRAGMA wal_checkpoint(FULL)").fetchone()[0]
            cause = "another program is using it" if is_blocked else None
        except sqlite3.DatabaseError as error:
            cause = str(error)
        if cause:
            raise Trouble(f"{_FILE} in {self._folder} is whole only together with {_FILE}-wal: {cause}")

    def _apply(self, change: Record) -> None:
        key = (change["Keys"]["pk"]["S"], change["Keys"]["sk"]["S"])
        if "NewImage" in change:
            self._sqlite.execute("REPLACE INTO items VALUES (?, ?, ?)", (*key, encode(change["NewImage"])))
        else:
            self._sqlite.execute("DELETE FROM items WHERE pk = ? AND sk = ?", key)


def require_data_folder(folder: Path) -> None:
    if not (folder / _FILE).is_file():
        raise Trouble(f"{folder} is not a data folder: it has no {_FILE}")


def is_part_of(folder: Path, file: Path) -> bool:
    return file.parent == folder.resolve() and file.name.startswith((_FILE, DOOR, "lock"))


def snapshot(folder: Path) -> Generator[dict[str, Any]]:
    """The folder's items as they are at one moment, even while a server writes to it."""
    require_data_folder(folder)
    try:
        with closing(sqlite3.connect(folder / _FILE)) as sqlite:
            for (image,) in sqlite.execute("SELECT image FROM items ORDER BY pk, sk"):
                yield decode(image)
    except (sqlite3.Error, ValueError) as error:
        raise _explained(error, folder) from None


def _check_length(file: Path) -> None:
    """Refuse a file that is cut short. SQLite would take it for a new one, or fill it up with zeros."""
    if file.exists() and (not (length := file.stat().st_size) or length % _SMALLEST_PAGE):
        raise ValueError("it is cut short")


def _explained(error: Exception, folder: Path | None) -> Trouble:
    if isinstance(error, Trouble):
        return error
    if isinstance(error, Timeout):
        return InUse(f"another server or command is using {folder}; stop it, or choose another with --data")
    # An error may quote the damaged text, line breaks and all.
    cause = "".join(letter if letter.isprintable() else " " for letter in str(error)[:200])
    if not isinstance(error, OSError | sqlite3.OperationalError):
        cause = f"{_FILE} is damaged ({cause}); move the folder aside, and restore a backup in its place"
    return Trouble(f"cannot keep games in {folder}: {cause}")
