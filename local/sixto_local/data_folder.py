"""The data folder: a SQLite copy of the table, the pushes still owed, and how far the clock was moved."""

import json
import sqlite3
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from .embedded import Record
from .lambda_events import as_text, from_text
from .trouble import Trouble

_FORMAT = 1
_SCHEMA = f"""
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA user_version = {_FORMAT};
    CREATE TABLE IF NOT EXISTS items (pk TEXT, sk TEXT, image TEXT NOT NULL, PRIMARY KEY (pk, sk));
    CREATE TABLE IF NOT EXISTS notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
"""


class DataFolder:
    def __init__(self, folder: Path | None) -> None:
        """With no folder, nothing outlasts the process."""
        self._lock = FileLock(folder / "lock", thread_local=False) if folder else None
        try:
            if folder and self._lock:
                # It holds the seeds of unfinished games.
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._lock.acquire(timeout=0)
            self._sqlite = sqlite3.connect(
                folder / "sixto.sqlite3" if folder else ":memory:", check_same_thread=False
            )
            if self._sqlite.execute("PRAGMA user_version").fetchone()[0] > _FORMAT:
                raise Trouble(
                    f"{folder} was written by a later Sixto; upgrade, or choose another with --data"
                )
            self._sqlite.executescript(_SCHEMA)
        except Timeout:
            raise Trouble(
                f"another server is using {folder}; stop it, or choose another with --data"
            ) from None
        except (OSError, sqlite3.Error) as error:
            raise Trouble(f"cannot keep games in {folder}: {error}") from None

    def images(self) -> list[dict[str, Any]]:
        return [from_text(json.loads(image)) for (image,) in self._sqlite.execute("SELECT image FROM items")]

    def note(self, name: str, default: Any) -> Any:
        row = self._sqlite.execute("SELECT value FROM notes WHERE name = ?", (name,)).fetchone()
        return json.loads(row[0]) if row else default

    def write(self, changes: Iterable[Record] = (), **notes: Any) -> None:
        """All or nothing, and on disk when it returns."""
        with self._sqlite:
            for change in changes:
                key = (change["Keys"]["pk"]["S"], change["Keys"]["sk"]["S"])
                if "NewImage" in change:
                    image = json.dumps(as_text(change["NewImage"]))
                    self._sqlite.execute("REPLACE INTO items VALUES (?, ?, ?)", (*key, image))
                else:
                    self._sqlite.execute("DELETE FROM items WHERE pk = ? AND sk = ?", key)
            for name, value in notes.items():
                self._sqlite.execute("REPLACE INTO notes VALUES (?, ?)", (name, json.dumps(value)))

    def close(self) -> None:
        self._sqlite.close()
        if self._lock:
            self._lock.release()
