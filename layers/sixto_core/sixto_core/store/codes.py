"""Hashes, ids and fresh codes."""

import hashlib
import re
import secrets

from sixto_core.spelling import ALPHABET, ID_LENGTH

ID_PATTERN = f"[0-9a-f]{{{ID_LENGTH}}}"
INVITE_LENGTH = 8
GROUP_INVITE_LENGTH = 10
TRANSFER_LENGTH = 12
SIGN_UP_LENGTH = 12

_ID = re.compile(ID_PATTERN)


def digest(*parts: str) -> str:
    """The hash in keys and attributes. A short hash is its start."""
    return hashlib.sha256("\0".join(parts).encode(errors="surrogatepass")).hexdigest()


def new_id() -> str:
    return secrets.token_hex(ID_LENGTH // 2)


def new_stamp() -> str:
    """Tells one write of an item from another."""
    return secrets.token_hex(4)


def derived_id(*parts: str) -> str:
    return digest(*parts)[:ID_LENGTH]


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))
