"""What the shapes of all answers are written with."""

import sys

# pydantic, which writes the contract, reads `typing.TypedDict` only from Python 3.12 on.
if sys.version_info >= (3, 12):
    from typing import TypedDict
else:
    from typing_extensions import TypedDict

__all__ = ["Timestamp", "TypedDict"]

Timestamp = str
"""RFC 3339. The contract gives a field that is declared with this name the format `date-time`."""
