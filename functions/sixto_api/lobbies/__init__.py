"""Setting up a game and filling its seats."""
