"""The released home of `Refused`."""

from sixto_core.errors import Refused as Refused
