"""A backup's file: gzip, with one item on each line in DynamoDB's JSON."""

import gzip
import hashlib
import os
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BufferedReader
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sixto_core.store.database import Typed, read_item
from sixto_core.store.faults import NewerFormat

from ..shortcut import decode, encode
from ..trouble import Trouble
from .progress import counted

# DynamoDB's largest item, and room for JSON's escapes.
_LONGEST_LINE = 6 * 400 * 1024
_TYPES = {"S": str, "N": str, "B": bytes}


def write(path: Path, items: Iterable[Typed]) -> int:
    """Make the file appear whole or not at all, for its owner's eyes only. Gives the number of items."""
    count = 0
    try:
        with TemporaryDirectory(prefix=f".{path.name}-", dir=path.parent) as folder:
            draft = Path(folder, path.name)
            draft.touch(0o600)
            with draft.open("wb") as file:
                with gzip.open(file, "wt", compresslevel=6, encoding="ascii") as lines:
                    for item in counted(items, "Saved"):
                        lines.write(encode(item) + "\n")
                        count += 1
                file.flush()
                os.fsync(file)
            if not count:
                raise Trouble("there is nothing to back up: the table is empty")
            draft.replace(path)
    except OSError as error:
        raise Trouble(f"cannot write {path}: {error.strerror}") from None
    return count


class Backup:
    """A file that has been read to its end, and found sound."""

    def __init__(self, path: Path, file: BufferedReader) -> None:
        self.path, self._file = path, file
        self.digest = hashlib.file_digest(file, "sha256").hexdigest()
        self.made_at: int | None = None
        self.count = sum(1 for _ in counted(self.items(), "Checked"))
        if not self.count:
            raise Trouble(f"{path} is empty")

    def items(self) -> Iterator[Typed]:
        self._file.seek(0)
        try:
            with gzip.GzipFile(fileobj=self._file) as lines:
                for number, line in enumerate(iter(lambda: lines.readline(_LONGEST_LINE), b""), 1):
                    self.made_at = lines.mtime or None
                    yield self._item(number, line)
        except EOFError:
            raise Trouble(f"{self.path} is cut short") from None
        except (gzip.BadGzipFile, zlib.error) as error:
            raise Trouble(f"{self.path} is damaged, or is no backup: {error}") from None

    def _item(self, number: int, line: bytes) -> Typed:
        try:
            item: Any = decode(line)
            plain = read_item(item)
            is_sound = plain["pk"] and plain["sk"] and all(map(_is_attribute, item.values()))
        except NewerFormat:
            raise Trouble(f"{self.path} is from a later release of Sixto; upgrade first") from None
        except (ValueError, LookupError, TypeError, AttributeError):
            is_sound = False
        if not is_sound:
            raise Trouble(f"{self.path} is damaged, or is no backup: line {number:,} is not an item")
        return dict(item)


@contextmanager
def opened(path: Path) -> Iterator[Backup]:
    """It stays the same file, even if a new backup takes its name meanwhile."""
    try:
        file = path.open("rb")
    except OSError as error:
        raise Trouble(f"cannot read {path}: {error.strerror}") from None
    with file:
        if not file.seekable():
            raise Trouble(f"{path} is a pipe, but a backup is read more than once; save it as a file")
        yield Backup(path, file)


def _is_attribute(typed: dict[str, Any]) -> bool:
    [(kind, value)] = typed.items()
    return isinstance(value, _TYPES[kind])
