"""The database alone: kinds of item, stored formats, conditional writes and the wake-up index."""
