"""The database alone: keys, stored formats, conditional writes and the wake-up index."""
